"""A program: SVG on standard input, PNG on standard output.

Its first argument is "system" if the machine's fonts may be used, and the rest are font files.
A first line before the PNG gives the processor time that it took.

resvg holds Python's global lock while it draws, which in a server would stall every editor for up
to seconds. So it runs in a process of its own, which imports nothing else in order to start fast.
"""

import sys
import time

import resvg_py

if __name__ == "__main__":
    svg = sys.stdin.buffer.read().decode()
    _, fonts, *files = sys.argv
    png = resvg_py.svg_to_bytes(svg, skip_system_fonts=fonts != "system", font_files=files, dpi=96)
    sys.stdout.buffer.write(b"%f\n" % time.process_time() + png)
