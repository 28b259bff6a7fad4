#!/usr/bin/env bash
# Times the command and the Spark job on the same corpus and labels, each on all cores. Both read
# and write JSON Lines. It needs spark-submit on the PATH, and spark/target/dataless-spark.jar.
# It prints the table of spark.md. RUNS (1) is the number of runs, of which the fastest counts.
# Options after LABELS go to the job.
set -euo pipefail

fail() {
  echo "spark.sh: $1" >&2
  exit 2
}

(($# >= 2)) || fail "usage: benchmarks/spark.sh CORPUS.jsonl LABELS [JOB OPTION]..."
corpus=$1 labels=$2
shift 2
job_options=("$@")
root=$(cd "$(dirname "$0")/.." && pwd)
jar=$root/spark/target/dataless-spark.jar
[[ -f $corpus ]] || fail "$corpus: no such file"
[[ -f $jar ]] || fail "build the job first: mvn -Pspark -DskipTests package -pl spark -am"
command -v spark-submit >/dev/null || fail "spark-submit is not on the PATH"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
head -n 1 "$corpus" >"$work/one.jsonl"
# Counting also brings the corpus into the page cache, for both tools.
texts=$(LC_ALL=C grep -c '[^[:space:]]' "$corpus")
"$root/dataless" classify --labels "$labels" --save "$work/classifier"

cli() {
  "$root/dataless" classify --classifier "$work/classifier" --format jsonl "$1" \
    --output "$work/out/part-0"
}

# The options for Java are those that docs/spark.md advises.
spark() {
  SPARK_LOCAL_IP=127.0.0.1 spark-submit --master 'local[*]' --conf spark.ui.enabled=false \
    --conf spark.driver.host=127.0.0.1 \
    --driver-java-options '-XX:+UseParallelGC -XX:FreqInlineSize=60 -XX:InlineSmallCode=500' \
    "$jar" --classifier "$work/classifier" \
    --input-format json --format json "$1" --output "$work/out" ${job_options[@]+"${job_options[@]}"}
}

# best TOOL FILE TEXTS: prints the fastest run's wall and CPU seconds, if no text went missing.
best() {
  local TIMEFORMAT='%R %U %S' LC_NUMERIC=C run
  for ((run = 0; run < ${RUNS:-1}; run++)); do
    rm -rf "$work/out"
    [[ $1 == spark ]] || mkdir "$work/out"
    { time "$1" "$2" >"$work/log" 2>&1; } 2>&1 || fail "$1 failed: $(tail "$work/log")"
    (($(cat "$work"/out/part-* | wc -l) == $3)) || fail "$1 did not write a line for each text"
  done | sort -n | LC_ALL=C awk 'NR == 1 { print $1, $2 + $3 }'
}

for tool in cli spark; do
  whole=$(best $tool "$corpus" "$texts")
  start=$(best $tool "$work/one.jsonl" 1)
  echo "$whole $start"
done | LC_ALL=C awk -v texts="$texts" -v cores="$(getconf _NPROCESSORS_ONLN)" '
  function rate(seconds) { return seconds > 0 ? texts / seconds : 0 }
  function ratio(rates) { return rates[1] > 0 ? rates[2] / rates[1] : 0 }
  NR == 1 {
    printf "| %d texts, %d cores | Seconds | Start-up, seconds | Texts a second |", texts, cores
    print " The same, without start-up | Texts a CPU second |"
    print "|---|---|---|---|---|---|"
  }
  {
    whole[NR] = rate($1); net[NR] = rate($1 - $3); cpu[NR] = rate($2)
    printf "| The %s | %.1f | %.1f | %.0f | %.0f | %.0f |\n", NR == 1 ? "command" : "job", $1, $3,
      whole[NR], net[NR], cpu[NR]
  }
  END {
    if (NR == 2) printf "| Ratio | | | %.2f | %.2f | %.2f |\n", ratio(whole), ratio(net), ratio(cpu)
  }'
