# The 8 event types of ACE 2005 and their 33 subtypes, for --events. The descriptions are our own.
Life:
Be-Born: {parent: Life, descriptions: ["be born, give birth, birth"]}
Marry: {parent: Life, descriptions: ["marry, wedding"]}
Divorce: {parent: Life, descriptions: ["divorce"]}
Injure: {parent: Life, descriptions: ["injure, wound, maim"]}
Die: {parent: Life, descriptions: ["die, kill, murder, death"]}

Movement:
Transport: {parent: Movement, descriptions: ["travel, arrive, depart, flee, transport, evacuate"]}

Transaction:
Transfer-Ownership: {parent: Transaction, descriptions: ["buy, sell, purchase, acquire"]}
Transfer-Money: {parent: Transaction, descriptions: ["pay, lend, borrow, donate, fund"]}

Business:
Start-Org: {parent: Business, descriptions: ["establish a company, start a business"]}
Merge-Org: {parent: Business, descriptions: ["merge, merger"]}
Declare-Bankruptcy: {parent: Business, descriptions: ["bankruptcy, go bankrupt, insolvency"]}
End-Org: {parent: Business, descriptions: ["shut down a company, liquidate, disband"]}

Conflict:
Attack: {parent: Conflict, descriptions: ["attack, bomb, shoot, fight, raid, invade"]}
Demonstrate: {parent: Conflict, descriptions: ["protest, demonstrate, rally, riot"]}

Contact:
Meet: {parent: Contact, descriptions: ["meet, meeting, summit, hold talks"]}
Phone-Write: {parent: Contact, descriptions: ["telephone, phone call, email, write a letter"]}

Personnel:
Start-Position: {parent: Personnel, descriptions: ["hire, appoint, recruit, take office"]}
End-Position: {parent: Personnel, descriptions: ["resign, retire, step down, lay off, dismiss from a job"]}
Nominate: {parent: Personnel, descriptions: ["nominate"]}
Elect: {parent: Personnel, descriptions: ["elect, win an election"]}

Justice:
Arrest-Jail: {parent: Justice, descriptions: ["arrest, detain, jail, imprison"]}
Release-Parole: {parent: Justice, descriptions: ["release from prison, parole"]}
Trial-Hearing: {parent: Justice, descriptions: ["trial in court, court hearing, prosecute"]}
Charge-Indict: {parent: Justice, descriptions: ["charge with a crime, indict"]}
Sue: {parent: Justice, descriptions: ["sue, lawsuit"]}
Convict: {parent: Justice, descriptions: ["convict, find guilty"]}
Sentence: {parent: Justice, descriptions: ["sentence to prison"]}
Fine: {parent: Justice, descriptions: ["fine, impose a penalty"]}
Execute: {parent: Justice, descriptions: ["execute a prisoner, hang a convict"]}
Extradite: {parent: Justice, descriptions: ["extradite"]}
Acquit: {parent: Justice, descriptions: ["acquit, exonerate"]}
Appeal: {parent: Justice, descriptions: ["appeal against a verdict"]}
Pardon: {parent: Justice, descriptions: ["pardon, amnesty"]}
