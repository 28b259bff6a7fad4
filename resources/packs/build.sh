#!/bin/sh
# Builds the starter's packs. Usage: build.sh DICTIONARIES PREPARED, from the repository's root.
# DICTIONARIES holds XX-en.tsv.bz2, and PREPARED is the folder that prepare.py wrote.
set -eu
# Each change among the resources would have the launcher build the command again.
packs=$(mktemp -d)
trap 'rm -r "$packs"' EXIT
for code in de fr es it pt nl ru zh; do
  frequencies=$2/frequencies/$code.tsv
  credits="English Wiktionary's contributors (CC BY-SA 3.0); wordfreq by Robyn Speer (CC BY-SA 4.0)"
  credits="$credits; paraphrase-multilingual-MiniLM-L12-v2 (Apache-2.0)"
  cedict=
  if [ $code = zh ]; then
    frequencies=$2/zh-frequencies.tsv
    credits="$credits; CC-CEDICT by MDBG (CC BY-SA 4.0)"
    cedict=$2/zh-cedict.tsv
  fi
  ./dataless pack --language $code --frequencies "$frequencies" --credits "$credits" \
    --output "$packs" "$1/$code-en.tsv.bz2" "$2/$code-teacher.tsv" ${cedict:+"$cedict"}
done
cp "$packs"/*.bin resources/src/main/resources/org/dataless/starter/packs
