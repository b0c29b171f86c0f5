# Submits to a real Slurm, cancels a task midway, and submits again.
source "$(dirname "$0")/common.sh"
source "$root/tests/platforms/one-node-slurm.sh"

PATH=$native:$PATH
says() {
    local said=$(cat)
    echo "$said"
    [[ $said == *"$1"* ]] || { echo "Expected: $1" >&2; return 1; }
}
drained='[ -z "$(squeue --noheader)" ]'

home="$cluster/Ann's \"new\" \$study, 100%j"
# CMake cannot build under such a name.
mkdir "$cluster/new" && cd "$cluster/new"
backbench new algorithm my-rule | grep '^  cmake' | bash -e >/dev/null
mv "$cluster/new" "$home" && cd "$home"
printf '0,0,a\n0,1,b\n1,0,b\n1,1,a\n' >"my points.csv"
cat >"an experiment.yaml" <<END
trials: 6000
max_epochs: 8000
success: none
problems: [{name: parity, bits: 4}, {name: file, path: my points.csv, splits: none}]
algorithms: [bp, my-rule]
END
experiment=("an experiment.yaml" --plugin my-rule/build/my-rule.so --set 'momentum=0.5')
submit() {
    backbench submit "${experiment[@]}" --out "it's out" --partition short --account lab --time 9 "$@" 2>&1
}
backbench run "${experiment[@]}" --out plain >/dev/null

{ submit --shards 9 || true; } | says MaxArraySize
submit --shards 4 | says "shards 0-3"
squeue --noheader --format='%P %a %l' | sort -u | xargs | grep -x 'short lab 9:00'
submit | says "4 queued or running"

# The queued tasks must not see this edit.
cp "an experiment.yaml" kept.yaml
echo 'seed: 2' >>"an experiment.yaml"

await 'test -s it*/slurm/4-shards/2/journal.bin'
scancel "$(squeue --noheader --array --format=%i | grep '_2$')"
await "$drained" # so the merge does not wait for ever
grep -r CANCELLED "it's out/slurm/logs"
test ! -e "it's out/trials.csv"

mv kept.yaml "an experiment.yaml"
submit --threads 2 | says "shard 2."
await "$drained"
cat "it's out"/slurm/logs/*_2.log | says Reused
diff -r plain "it's out" --exclude=manifest.json --exclude=report.html --exclude='*.pdf' \
    --exclude=slurm --exclude=journal.bin --exclude='.*'
test -s "it's out/report.html"
submit | says "Nothing to submit"

# A backslash turns Slurm's patterns off. And one task is replaced while the others are still live.
small=(--suite classic --trials 3 --no-report)
backbench run "${small[@]}" --out small >/dev/null
backbench submit "${small[@]}" --out 'a\b%j' --shards 3 --sbatch=--hold
scancel "$(squeue --noheader --array --format=%i | grep '_1$')"
backbench submit "${small[@]}" --out 'a\b%j' 2>&1 | says "shard 1."
test "$(squeue --noheader --array | wc -l)" -le 4
squeue --noheader --format='%F %r' | awk '/Held/ { print $1 }' | sort -u | xargs scontrol release
await "$drained"
cmp small/trials.csv 'a\b%j/trials.csv'
test -s 'a\b%j/slurm/logs/all.log'

echo "same bits: $(sbatch --version)"
