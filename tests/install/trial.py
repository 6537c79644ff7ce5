"""Installs a built tree with `cmake --install` and from its Debian package, and plays a game with each.

Everything goes into a temporary folder. docs/developing.md says how to run it.
"""
import argparse
import gzip
import os
import random
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1]))
from support.program import Game, Program  # noqa: E402

UNIT = "lib/systemd/system/estafette.service"
MANUAL_PAGE = "share/man/man1/estafette.1.gz"
FILES = ["bin/estafette", UNIT, MANUAL_PAGE, "lib/sysusers.d/estafette.conf", "share/doc/estafette/README.md",
         "share/doc/estafette/copyright", "share/doc/estafette/examples/nginx.conf"]
STATE = "var/lib/estafette"


def run(*command, **options):
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options)
    assert done.returncode == 0, f"{shlex.join(map(str, command))} failed:\n{done.stdout[-4000:]}"
    return done.stdout


def check_manual_page(page, program):
    complaints = subprocess.run(["man", "--warnings", "-l", page], capture_output=True, text=True, check=True).stderr
    assert not complaints, complaints
    source = gzip.decompress(page.read_bytes()).decode().replace("\\-", "-")
    named = {name.strip() for name in re.findall(r"^\.SS estafette ([a-z -]+)", source, re.MULTILINE)}
    real = set(program.commands())
    assert named == real, f"the manual page lacks {real - named or 'nothing'}, and makes up {named - real or 'nothing'}"


def check_files(root, prefix, program):
    missing = [file for file in FILES if not (root / prefix / file).is_file()]
    assert not missing, f"{missing} are not installed"
    check_manual_page(root / prefix / MANUAL_PAGE, program)
    # The root may have none of systemd's own units, and has no running man.
    complaints = run("systemd-analyze", "verify", f"--root={root}", "--recursive-errors=no", "--man=no",
                     "estafette.service")
    assert not complaints, complaints


def play(program, unit, state):
    """A whole game, on the server that the unit would start, with a letter and its map."""
    command = shlex.split(re.search(r"^ExecStart=(.*)", unit.read_text(), re.MULTILINE)[1])
    assert command[:2] == ["estafette", "serve"] and command[-2:] == ["--port", "8080"], command
    database = ["--db", "games.db"]
    dice = random.Random(1)
    with program.serving(*command[2:-2], "--no-rate-limit") as client:
        assert client.call("/health")["status"] == "ok"
        game = Game.start(client, "vittoria-20", email="ann@example.org")
        program.run("mail", "send", *database)
        assert "</html>" in client.text(f"/games/{game.id}")
        while question := game.question():
            game.answer(question, dice)
        view = game.view()
        for file in state.glob("games.db*"):
            assert file.stat().st_mode & 0o077 == 0, f"others can read {file.name}"
    assert view["status"] == "finished"
    program.run("mail", "send", *database)
    assert any(b"image/png" in letter.read_bytes() for letter in state.glob("*mail/new/*")), "no letter has a map"
    program.run("audit", "-", given=program.run("export", game.id, *database).encode())
    program.run("check", *database)
    return f"a game of {view['seq']} entries is played and audited"


def try_in_place(root, prefix):
    """With this machine's libraries."""
    (root / STATE).mkdir(parents=True)
    program = Program([root / prefix / "bin/estafette"], root / STATE)
    check_files(root, prefix, program)
    return play(program, root / prefix / UNIT, root / STATE)


def boot(root):
    """Runs booted.sh under the root's own systemd, and powers off."""
    shutil.copy(Path(__file__).with_name("booted.sh"), root / "trial")
    (root / "etc/systemd/system/trial.service").write_text(
        "[Unit]\nWants=multi-user.target\nAfter=multi-user.target\nSuccessAction=poweroff\nFailureAction=poweroff\n"
        "[Service]\nType=oneshot\nTimeoutStartSec=400\nExecStart=/trial/booted.sh\nStandardOutput=file:/trial/log\n")
    run("systemd-nspawn", "--directory", root, "--private-network", "--register=no", "--keep-unit", "--console=pipe",
        "--boot", "systemd.unit=trial.service", stdin=subprocess.DEVNULL, timeout=600)
    assert (root / "trial/passed").exists(), (root / "trial/log").read_text()[-4000:]
    return ". Under systemd it starts, writes a letter, and comes back from a kill and an upgrade"


def try_in_debian(root, package, booted):
    """With only what the package asks for."""
    def inside(*command):
        return run("chroot", root, *command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive", "LC_ALL": "C"})

    if not root.exists():
        run("debootstrap", "--variant=minbase", "bookworm", root)
    assert (root / "var/log/bootstrap.log").exists() and not (root / STATE).exists(), f"{root} is not a fresh root"
    (root / "trial").mkdir()
    shutil.copy(package, root / "trial")
    inside("apt-get", "install", "--yes", "--no-install-recommends", f"/trial/{package.name}")
    # As systemd does for the unit's StateDirectory.
    inside("install", "--directory", "--owner=estafette", "--group=estafette", "--mode=700", "/" + STATE)
    program = Program(["chroot", "--userspec=estafette:estafette", root, "env", f"--chdir=/{STATE}", f"HOME=/{STATE}",
                       "estafette"], root)
    check_files(root, "usr", program)
    played = play(program, root / "usr" / UNIT, root / STATE)
    if booted:
        shutil.rmtree(root / STATE)
        played += boot(root)
    inside("dpkg", "--purge", "estafette")
    assert not (root / "usr/bin/estafette").exists() and (root / STATE / "games.db").exists()
    return played + ". Purging the package keeps the games"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--build", type=Path, metavar="FOLDER", help="a build folder with the program in it")
    source.add_argument("--clone", metavar="URL", help="a git repository, to clone and build with scripts/package")
    parser.add_argument("--debian", nargs="?", const="debian", metavar="ROOT",
                        help="as root: install the package with apt in a fresh Debian 12, or in one made already")
    parser.add_argument("--boot", action="store_true", help="with --debian: boot it too, with systemd-nspawn")
    arguments = parser.parse_args()
    if arguments.boot and not arguments.debian:
        parser.error("--boot needs --debian")
    if arguments.debian and os.geteuid() != 0:
        parser.error("--debian needs root")
    with tempfile.TemporaryDirectory(prefix="estafette-") as name:
        folder = Path(name)
        build = arguments.build or folder / "clone/build"
        if arguments.clone:
            run("git", "clone", arguments.clone, build.parent)
            subprocess.run([build.parent / "scripts/package"], check=True)
        run("cmake", "--install", build, "--prefix", "/usr/local", env={**os.environ, "DESTDIR": f"{folder}/local"})
        run("cpack", "--config", build.resolve() / "CPackConfig.cmake", "-B", folder / "package")
        package = next(folder.glob("package/*.deb"))
        print(f"{package.name} has {package.stat().st_size // 1024} KB, and depends on",
              run("dpkg-deb", "--field", package, "Depends"), end="", flush=True)
        if arguments.clone:
            # Nothing that is installed may need the source.
            build.parent.rename(folder / "moved")
        print("From cmake --install,", try_in_place(folder / "local", "usr/local") + ".", flush=True)
        if arguments.debian:
            root = folder / "debian" if arguments.debian == "debian" else Path(arguments.debian).resolve()
            print("From the package in a fresh Debian 12,", try_in_debian(root, package, arguments.boot) + ".")
        else:
            run("dpkg-deb", "--extract", package, folder / "unpacked")
            print("From the package, unpacked,", try_in_place(folder / "unpacked", "usr") + ".")


if __name__ == "__main__":
    main()
