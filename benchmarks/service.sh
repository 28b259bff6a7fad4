#!/usr/bin/env bash
# Loads the service on loopback with wrk, one text a request. Prints the table of service.md: the
# rate, the errors, and the memory after a warm-up and at the end. Needs wrk and the JDK's jcmd.
set -euo pipefail

if (($# < 2 || $# > 3)) || [[ ! ${3:-1} =~ ^[1-9][0-9]*$ ]]; then
  echo "usage: $0 LABELS TEXTS.jsonl [SECONDS]" >&2
  echo "The environment may set CONNECTIONS (16) and WARM_UP (20 seconds)." >&2
  exit 2
fi
labels=$1 texts=$2 seconds=${3:-120}
here=$(dirname "$0")
jcmd=${JAVA_HOME:+$JAVA_HOME/bin/}jcmd
for tool in wrk "$jcmd"; do
  command -v "$tool" >/dev/null || { echo "$0: found no $tool" >&2 && exit 1; }
done
[[ -r $texts ]] || { echo "$0: cannot read $texts" >&2 && exit 2; }

log=$(mktemp)
"$here/../dataless" serve --port 0 --labels "$labels" 2>"$log" &
server=$!
trap 'kill $server 2>/dev/null || true; wait $server || true; rm -f "$log"' EXIT
until url=$(grep -o 'http://127.0.0.1:[0-9]*' "$log"); do
  kill -0 $server 2>/dev/null || { cat "$log" >&2 && exit 1; }
  sleep 0.2
done

load() {
  wrk --threads 1 --connections "${CONNECTIONS:-16}" --duration "$1" --script "$here/service.lua" \
    "$url/classify" -- "$texts" | sed -n 's/^result //p'
}

# Prints the megabytes that are live on the heap, and those that are resident.
memory() {
  local resident
  resident=$(ps -o rss= -p $server)
  # The histogram collects garbage first, so its total is what is really held.
  "$jcmd" $server GC.class_histogram | LC_ALL=C awk -v resident="$resident" \
    '$1 == "Total" { printf "%.1f %d\n", $3 / 1048576, resident / 1024 }'
}

load "${WARM_UP:-20}" >/dev/null
read -r live_before resident_before < <(memory)
read -r rate median slowest errors requests < <(load "$seconds")
read -r live resident < <(memory)
cat <<TABLE
| Requests a second | Latency, median and 99th percentile | Errors | Live heap, before and after | Resident, before and after |
|---|---|---|---|---|
| $rate | $median and $slowest ms | $errors in $requests | $live_before and $live MB | $resident_before and $resident MB |
TABLE
((errors == 0))
