"""Kills the server and the mail pipe at random moments while both take orders."""
import argparse
import random
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from served import Game, Host, wait_until

LONGEST_WAIT = 0.08


def soak(host, kills):
    games = [Game(host) for _ in range(3)]
    playing = games.copy()
    over = threading.Event()

    def play(table, order):
        dice = random.Random(table)
        while not over.is_set():
            if not order(playing[table], dice):
                playing[table] = Game(host)
                games.append(playing[table])

    def write_beside_the_web():
        while not over.is_set():
            playing[0].write()

    def orders_by(door):
        return sum(len(game.notes[door]) for game in games)

    with ThreadPoolExecutor(4) as pool:
        doors = [pool.submit(play, 0, Game.order_on_the_web), pool.submit(play, 1, Game.order_on_the_web),
                 pool.submit(play, 2, Game.order_by_mail), pool.submit(write_beside_the_web)]
        try:
            dice = random.Random(kills)
            for _ in range(kills):
                # Most kills wait for the load to be on, however slow the machine. The rest fall as the server starts.
                if dice.random() < 0.8:
                    before = orders_by("web")
                    wait_until(lambda: orders_by("web") > before or any(door.done() for door in doors), "no order")
                time.sleep(dice.uniform(0, LONGEST_WAIT))
                # A message that five processes have died on is given up, so the pipes are killed less often.
                host.kill(pipes=dice.random() < 1 / 3)
                host.start()
                if any(door.done() for door in doors):
                    break
            while not any(door.done() for door in doors) and not (orders_by("web") and orders_by("mail")):
                time.sleep(0.05)
        finally:
            over.set()
    for door in doors:
        door.result()

    host.wait_for_the_post()
    letters = host.letters()
    with ThreadPoolExecutor(3) as pool:
        check = pool.submit(host.run, "check")
        list(pool.map(Game.verify_orders, games))
    assert check.result().returncode == 0, check.result().stdout
    for game in games:
        game.verify_letters(letters)
    print(f"{kills} kills. {orders_by('web')} orders on the web and {orders_by('mail')} by mail, in {len(games)} "
          f"games, are each there once. Every record audits, and all that was owed went in {len(letters)} letters.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--kills", type=int, default=1000)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="estafette-") as folder:
        host = Host(arguments.program.resolve(), Path(folder))
        try:
            soak(host, arguments.kills)
        finally:
            host.kill()


if __name__ == "__main__":
    main()
