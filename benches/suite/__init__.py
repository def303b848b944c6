"""Benchmark scenes, and the commands that time Backlot on them. See `python3 -m benches.suite -h`."""
