"""Jobs that misbehave, for worker processes to import."""

import os
import time


def deaf(progress):
    progress.publish(os.getpid())
    time.sleep(600)


def faulty(progress):
    return 1 / 0


def note_process(log, progress):
    with log.open("a") as file:
        print(os.getpid(), file=file)
