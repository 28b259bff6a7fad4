# The eight event types of ACE 2005, for --events --sentences.
Life:
  - someone dies or is killed
  - someone is injured or wounded
  - a baby is born
  - a couple marries or divorces
Movement:
  - people travel, arrive, leave or flee
  - goods are transported or shipped
Transaction:
  - buying and selling
  - money is paid, lent or donated
Business:
  - a company is founded
  - companies merge
  - a company goes bankrupt or shuts down
Conflict:
  - an attack, bombing, shooting or battle
  - a protest, demonstration or strike
Contact:
  - people meet for talks
  - a phone call or a letter
Personnel:
  - someone is hired, appointed or nominated
  - someone resigns, retires or is dismissed
  - a candidate is elected
Justice:
  - police arrest and jail a suspect
  - a court charges, tries, convicts, sentences or acquits
  - a lawsuit, fine, appeal or pardon
