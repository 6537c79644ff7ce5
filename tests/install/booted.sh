#!/bin/bash
# What a host does after installing the package. trial.py runs it under systemd, in a container with no network.
set -euxo pipefail

database=/var/lib/estafette/games.db
as_service() { runuser -u estafette -- estafette "$@" --db $database; }
process() { systemctl show --property MainPID --value estafette; }

get() {
    exec 3<>/dev/tcp/127.0.0.1/8080 || return
    printf 'GET %s HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n' "$1" >&3
    cat <&3
}

# Waits until a process other than that one is serving.
await_other_than() {
    for _ in {1..300}; do
        if [[ $(process) != "$1" && $(get /health) == *'"ok"'* ]]; then return; fi
        sleep 0.2
    done
    journalctl --unit estafette --no-pager
    return 1
}

systemctl enable --now estafette
await_other_than 0
[[ $(stat --format %U "/proc/$(process)") == estafette ]]
[[ $(stat --format '%a %U' /var/lib/estafette $database | xargs) == '700 estafette 600 estafette' ]]

# The service itself writes the letter, with its map, from inside its sandbox.
made=$(as_service new vittoria-20 --player Ann=allied,french --email Ann=ann@example.org --json)
[[ $made =~ \"game\":\ ?\"([0-9a-f]+)\" ]]
game=${BASH_REMATCH[1]}
[[ $made =~ \"code\":\ ?\"([a-z0-9]+)\" ]]
rm -rf /var/lib/estafette/*mail/new/*
as_service join "$game" "${BASH_REMATCH[1]}" --phrase "up guards"
timeout 120 sh -c 'until grep -qs image/png /var/lib/estafette/*mail/new/*; do sleep 1; done'

killed=$(process)
kill -KILL "$killed"
await_other_than "$killed"

upgraded=$(process)
dpkg --install /trial/*.deb
await_other_than "$upgraded"
[[ $(get "/api/games/$game") == *'"playing"'* ]]

systemctl stop estafette
[[ $(systemctl show --property Result --value estafette) == success ]]
as_service check

systemctl start estafette
await_other_than 0
dpkg --remove estafette
[[ $(systemctl is-active estafette) == inactive && -f $database ]]
touch /trial/passed
