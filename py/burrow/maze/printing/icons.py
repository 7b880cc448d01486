"""Black-and-white SVG icons for a maze's ends. Each is SIDE units across, centred on the origin."""

_CENTRED = '<g transform="translate(-24 -24)">{}</g>'

MOLE = _CENTRED.format(
    '<path d="M9 40V22C9 11 15 4 24 4s15 7 15 18v18z" fill="#e4e4e4"/>'
    '<path d="M22 4.5q0-3 3-3.5m-1 3q2-2 4-1.5" fill="none"/>'
    '<ellipse cx="24" cy="24" rx="7.5" ry="5.8"/><path d="M20 26q4 3.5 8 0" fill="none"/>'
    '<g fill="#000"><ellipse cx="24" cy="21" rx="3.2" ry="2.3"/>'
    '<circle cx="17.5" cy="15.5" r="1.5"/><circle cx="30.5" cy="15.5" r="1.5"/></g>'
    '<path d="M2 46c0-6 6-9 12-8q5-2 10 0 5-2 10 0c6-1 12 2 12 8z"/>'
    '<path d="M8 39c-1-7 10-7 10 0l-2 1-1.5-1-1.5 1.5-1.5-1.5-1.5 1z"/>'
    '<path d="M30 39c0-7 11-7 10 0l-2 1-1.5-1-1.5 1.5-1.5-1.5-1.5 1z"/>'
)
BURROW = _CENTRED.format(
    '<path d="M25 9V1.5l9 3-9 3"/><path d="M2 44C2 22 11 8 24 8s22 14 22 36z"/>'
    '<path d="M6 24C10 14 16 8 24 8s14 6 18 16q-3 2-6-2-3 2-6-2-3 2-6-1-3 3-6 1-3 4-6 2-3 4-6 2z"'
    ' fill="#e4e4e4"/><path d="M15 44v-9c0-12 18-12 18 0v9z" fill="#000"/>'
    '<path d="M7 35h2m30 2h2M8 40h2"/>'
)
# The arrow points to the right.
ARROW = '<path d="M22 0 0-17v10h-20v14h20v10z" fill="#000" stroke="none"/>'
SIDE = 48
