"""A program: SVG on standard input, PNG on standard output, drawn with the font that it is given.

resvg holds Python's global lock while it draws, which in a server would stall every editor for up
to seconds. So it runs in a process of its own, which imports nothing else in order to start fast.
"""

import sys

import resvg_py

if __name__ == "__main__":
    svg = sys.stdin.buffer.read().decode()
    png = resvg_py.svg_to_bytes(svg, skip_system_fonts=True, font_files=[sys.argv[1]], dpi=96)
    sys.stdout.buffer.write(png)
