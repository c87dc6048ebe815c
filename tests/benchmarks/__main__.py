"""Every speed figure beside its target: `python3 packaging/launch.py bench [PART...]`."""

import sys

from tests.benchmarks import arena, distance, frozen, simulator


def at_most(name, figure, target, unit):
    verdict = "met" if figure <= target else "MISSED"
    print(f"{name}: {figure:,.2f} {unit} (at most {target}: {verdict})", flush=True)


def beside(name, ours, peer, theirs, target):
    verdict = "met" if ours / theirs >= target else "MISSED"
    rates = f"{ours:,.0f} a second, {peer} {theirs:,.0f}"
    print(f"{name}: {rates}: {ours / theirs:.1f}× (at least {target}×: {verdict})", flush=True)


def engine():
    rates = arena.measure()
    beside("arena moves", rates["paizhuo"], "RLCard", rates["rlcard"], 3)
    rates = simulator.measure()
    beside("simulator moves", rates["paizhuo"], "OpenSpiel", rates["open_spiel"], 1)
    rates = distance.measure()
    beside("distances", rates["cold_per_second"], "mahjong", rates["mahjong_per_second"], 5)


def start():
    at_most("unpacked", frozen.unpacked_mib(), 160, "MiB")
    print(figures := frozen.start())
    at_most("first frame", figures["first_frame_s"], 1, "s")


def smoothness():
    print(figures := frozen.run("smoothness"))
    at_most("frame at p99", figures["frame_ms_p99"], 16.7, "ms")
    at_most("slowest click", figures["click_ms_worst"], 50, "ms")
    at_most("idle", figures["idle_cpu_percent"], 1, "% of a core")


def memory():
    print(figures := frozen.run("memory"))
    at_most("resident over 200 hands", figures["rss_mib_peak"], 200, "MiB")


PARTS = {part.__name__: part for part in (engine, start, smoothness, memory)}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= PARTS.keys():
        sys.exit(f"The parts are: {', '.join(PARTS)}")
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
