"""What pgbench's clients notice of a statement."""

import concurrent.futures
import re
import time

from measure import number


def under_load(cluster, session, scripts, statement):
    """The clients' rate meanwhile as a part of that before, and their longest transaction in ms."""
    options = ["-n", "-M", "prepared", "-c", 4, "-T", 5, "--log"]
    for name, script in scripts.items():
        (cluster.home / name).write_text(script + "\n")
        options += ["-f", name]

    def load():
        while not end:
            output = cluster.run("pgbench", *options, session.info.dbname)
            assert not re.search("failed transactions: [1-9]", output)

    end = None
    with concurrent.futures.ThreadPoolExecutor() as pool:
        running = pool.submit(load)
        try:
            time.sleep(3)
            start = time.time()
            session.execute(statement)
        finally:
            end = time.time()
        running.result()
    lines = [line.split() for log in cluster.home.glob("pgbench_log*") for line in log.open()]
    times = [int(fields[4]) + int(fields[5]) / 1e6 for fields in lines]
    before = sum(start - 2 <= at < start for at in times) / 2
    during = sum(start <= at < end for at in times) / (end - start)
    return number(during / before), number(max(int(fields[2]) for fields in lines) / 1000)
