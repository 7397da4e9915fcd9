import time

PATIENCE = 60


def wait_until(condition):
    """Returns what the condition did. The deadline is only there so that a failure ends."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "Waited in vain"
        time.sleep(0.01)
    return result
