"""Real dbt, without its start-up: each command is a fork of one process that has imported dbt and read its templates.

Importing dbt and compiling the same Jinja again are most of a small build's time. A fork is still a process of its own,
which can be killed, stopped and limited.
"""

import importlib
import multiprocessing
import os
import sys
from pathlib import Path

SERVER = multiprocessing.get_context("forkserver")
SERVER.set_forkserver_preload(["warm_server"])


class Dbt:
    """One running dbt command, with the parts of subprocess.Popen that the tests use."""

    def __init__(self, args, folder, env, setup=None):
        os.environ["PYTHONPATH"] = str(Path(__file__).parent)  # for the server, which ignores our sys.path
        reader, writer = SERVER.Pipe(duplex=False)
        self.process = SERVER.Process(target=run, args=(args, folder, env, writer, setup))
        self.process.start()
        writer.close()
        self.stdout = os.fdopen(os.dup(reader.fileno()), errors="replace")
        reader.close()

    @property
    def returncode(self):
        return self.process.exitcode

    def send_signal(self, signal):
        os.kill(self.process.pid, signal)

    def kill(self):
        self.process.kill()

    def communicate(self):
        with self.stdout:
            output = self.stdout.read()
        self.process.join()
        return output, None


def run(args, folder, env, output, setup):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    for descriptor in (1, 2):
        os.dup2(output.fileno(), descriptor)
    output.close()
    sys.stdout.reconfigure(line_buffering=True)
    if setup:
        setup()
    importlib.import_module("dbt.cli.main").cli(args, prog_name="dbt")
