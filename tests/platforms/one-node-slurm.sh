# Sourced. Starts munged, slurmctld and slurmd on loopback, as the present user, with their files in
# $cluster, and points Slurm's commands at them. They stop when the shell exits.

PATH=$PATH:/usr/sbin
host=$(hostname -s)
# Slurm can listen only on every address, or on that of the machine's name.
if ! getent ahostsv4 "$(hostname)" | awk '$1 !~ /^127\./ { outside = 1 } END { exit outside || !NR }'; then
    echo "This test needs the name $(hostname) to stand for a loopback address." >&2
    exit 1
fi

cluster=$(mktemp -d)
chmod 755 "$cluster"
mkdir "$cluster"/{state,spool}
unset "${!SLURM_@}" "${!SBATCH_@}"
export SLURM_CONF=$cluster/slurm.conf

daemons=()
stop_cluster() {
    timeout 10 scancel --me || true
    await test -z '"$(timeout 5 squeue --noheader)"' || true
    kill "${daemons[@]}"
    wait
    rm -rf "$cluster"
}

# await CONDITION...: evaluates it until it holds, for two minutes at most.
await() {
    local deadline=$((SECONDS + 120))
    until eval "$*"; do
        ((SECONDS < deadline)) || { echo "Gave up waiting for: $*" >&2; return 1; }
        sleep 0.2
    done
}

port=$((20000 + RANDOM % 10000))
while grep -qiE ":($(printf '%04x|%04x' $port $((port + 1)))) " /proc/net/tcp*; do ((port += 2)); done

cat >"$SLURM_CONF" <<END
ClusterName=test
SlurmctldHost=$host(127.0.0.1)
SlurmctldPort=$port
SlurmdPort=$((port + 1))
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthInfo=socket=$cluster/munge.socket
SlurmUser=$(id -un)
SlurmdUser=$(id -un)
StateSaveLocation=$cluster/state
SlurmdSpoolDir=$cluster/spool
SlurmctldPidFile=$cluster/slurmctld.pid
SlurmdPidFile=$cluster/slurmd.pid
ProctrackType=proctrack/linuxproc
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0
SlurmdParameters=config_overrides
MaxArraySize=8
NodeName=$host NodeAddr=127.0.0.1 CPUs=2
PartitionName=usual Nodes=ALL Default=YES
PartitionName=short Nodes=ALL
END

mungekey --create --keyfile="$cluster/munge.key"
trap stop_cluster EXIT
munged --foreground --force --socket="$cluster/munge.socket" --key-file="$cluster/munge.key" \
    --pid-file="$cluster/munged.pid" --seed-file="$cluster/munged.seed" &>"$cluster/munged.log" &
daemons+=($!)
await test -S '"$cluster/munge.socket"'
slurmctld -D &>"$cluster/slurmctld.log" &
daemons+=($!)
slurmd -D -N "$host" &>"$cluster/slurmd.log" &
daemons+=($!)
await '[ "$(sinfo --noheader --partition=usual --format=%t)" = idle ]' || { tail "$cluster"/*.log; exit 1; }
