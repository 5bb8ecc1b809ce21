"""Jobs that misbehave, for worker processes to import."""

import os
import time


def deaf(progress):
    progress.publish(os.getpid())
    time.sleep(600)


def faulty(progress):
    return 1 / 0
