# Drawings, 100 by 100 unless they give a size. A shape is: kind, colour, points, and perhaps one more number.
#   fill             the whole picture; only as the first shape
#   box, frame       two corners, then the corner radius, which is also a frame's thickness
#   oval, ring, arch two corners, then the thickness of a ring or arch
#   line, polygon    points, then a line's thickness
# A colour is a role of the theme, #rrggbb, or the view's tint: tint+40 is 40% lighter and tint-40 darker.

switch_on: {size: [52, 32], shapes: [box primary 0 0 52 32 16, oval on_primary 24 4 48 28]}
switch_off: {size: [52, 32], shapes: [box outline 0 0 52 32 16, box container 2 2 50 30 14, oval outline 8 8 24 24]}
radio_on: {size: [24, 24], shapes: [ring primary 2 2 22 22 2, oval primary 7 7 17 17]}
radio_off: {size: [24, 24], shapes: [ring muted 2 2 22 22 2]}
checkbox_on: {size: [24, 24], shapes: [box primary 2 2 22 22 3, line on_primary 6.5 12 10.5 16 17.5 8 2.2]}
checkbox_off: {size: [24, 24], shapes: [frame muted 2 2 22 22 2]}
spinner: {shapes: [ring tonal 5 5 95 95 9, arch primary 5 5 95 95 9]}

# The toggles of `controls="angular"`, unlike any real toolkit's.
angular_switch_on:
  size: [52, 32]
  shapes: [polygon tonal 0 28 26 22 52 28 26 31, line primary 6 27 36 12 2, polygon primary 38 1 48 11 38 21 28 11]
angular_switch_off:
  size: [52, 32]
  shapes: [polygon divider 0 28 26 22 52 28 26 31, line outline 46 27 16 12 2, polygon outline 14 4 21 11 14 18 7 11]
angular_radio_on: {size: [24, 24], shapes: [polygon primary 3 2 23 12 3 22 8 12]}
angular_radio_off: {size: [24, 24], shapes: [line outline 5 4 19 12 5 20 1.2]}
angular_checkbox_on: {size: [24, 24], shapes: [polygon primary 12 0 15 9 24 12 15 15 12 24 9 15 0 12 9 9]}
angular_checkbox_off: {size: [24, 24], shapes: [line outline 12 2 22 12 12 22 2 12 12 2 1.2]}

# The switches of `controls="power"`: a power key that lights up, as smart-home apps draw theirs.
power_switch_on:
  size: [52, 32]
  shapes: [oval primary 10 0 42 32, ring on_primary 18 9 34 25 2, box primary 22 6 30 14, line on_primary 26 7 26 17 2]
power_switch_off:
  size: [52, 32]
  shapes: [oval divider 10 0 42 32, ring muted 18 9 34 25 2, box divider 22 6 30 14, line muted 26 7 26 17 2]

wallpaper:
  shapes:
    - fill tint
    - oval tint+6 38 -14 98 46
    - oval tint+13 47 -5 89 37
    - oval tint+24 56 4 80 28
    - oval tint-12 -40 38 66 130
    - oval tint-24 40 46 150 140
    - oval tint-36 -30 62 78 160
    - oval tint-48 36 80 140 170
captcha:
  size: [100, 56]
  shapes:
    - "fill #9fd3f2"
    - "oval #fff2b8 72 5 86 19"
    - "box #ffffff 10 9 32 15 3"
    - "polygon #7d9cc4 -5 44 22 17 40 36 55 22 84 46"
    - "polygon #ffffff 16 23 22 17 28 23.4 24 22.5 21 25"
    - "oval #5fae7a -20 36 60 80"
    - "oval #3f8f62 35 39 130 90"
gift:
  shapes:
    - "oval #ffffff 44 4 47 7"
    - "oval #ffe08a 8 28 13 33"
    - "oval #ffe08a 88 20 92 24"
    - "ring #ffc93c 28 14 52 36 5"
    - "ring #ffc93c 48 14 72 36 5"
    - "box #ffe9e0 22 46 78 90 4"
    - "box #ffffff 17 33 83 50 4"
    - "box #ffc93c 44 33 56 90 0"
splash:
  shapes: ["fill #e8402a", "oval #ee5a2e 5 -25 95 62", "oval #f4772f 22 6 78 56", "oval #d42f26 -20 78 120 150"]

# Products, by category.
mouse:
  shapes:
    - fill tint+86
    - oval tint+70 28 78 72 89
    - box tint-28 31 17 70 84 19.4
    - box tint 31 15 69 80 18.9
    - line tint-35 50 15 50 46 0.9
    - line tint-35 31 45 50 47 69 45 0.9
    - box tint-50 46.5 24 53.5 39 3.4
    - box tint+55 48 26 52 37 1.9
    - oval tint+35 47.5 64 52.5 69
    - box tint+30 34.5 50 36.5 64 0.9
mouse_pad:
  shapes:
    - fill tint+86
    - box tint-30 12 28 88 77 6
    - box tint 12 26 88 74 6
    - polygon tint+22 18 74 42 44 54 58 64 49 82 74
    - oval tint+55 66 33 75 42
keyboard:
  shapes:
    - fill tint+86
    - oval tint+70 8 67 92 77
    - box tint-30 9 33 91 72 5
    - box tint 9 31 91 69 5
    - box tint+75 14 36 23 44 1.5
    - box tint+75 24.5 36 33.5 44 1.5
    - box tint+75 35 36 44 44 1.5
    - box tint+75 45.5 36 54.5 44 1.5
    - box tint+75 56 36 65 44 1.5
    - box tint+75 66.5 36 75.5 44 1.5
    - "box #ffb35c 77 36 86 44 1.5"
    - box tint+75 14 46 28 54 1.5
    - box tint+75 29.5 46 38.5 54 1.5
    - box tint+75 40 46 49 54 1.5
    - box tint+75 50.5 46 59.5 54 1.5
    - box tint+75 61 46 70 54 1.5
    - box tint+45 71.5 46 86 54 1.5
    - box tint+45 14 56 26 64 1.5
    - box tint+75 27.5 56 72.5 64 1.5
    - box tint+45 74 56 86 64 1.5
headphones:
  shapes:
    - fill tint+86
    - oval tint+70 24 80 76 89
    - arch tint-25 22 17 78 81 6
    - box tint-25 22 48 28 58 0
    - box tint-25 72 48 78 58 0
    - box tint 17 52 33 78 7
    - box tint 67 52 83 78 7
    - box tint-45 29 49 38 81 4.4
    - box tint-45 62 49 71 81 4.4
monitor:
  shapes:
    - fill tint+86
    - oval tint+70 26 77 74 85
    - "box #8b919c 45 64 55 79 0"
    - "box #a9afb9 34 77 66 81 1.9"
    - "box #23262d 12 21 88 68 3"
    - box tint 14.5 23.5 85.5 64 1
    - polygon tint+35 14.5 64 38 38 52 53 63 44 85.5 64
    - oval tint+75 68 29 76 37
charger:
  shapes:
    - fill tint+86
    - oval tint+70 26 77 74 87
    - "box #aab0ba 39 18 44 36 1.5"
    - "box #aab0ba 56 18 61 36 1.5"
    - box tint-28 29 34 72 82 8
    - box tint 28 32 70 79 8
    - polygon tint+80 52 41 41 58 48 58 46 70 58 52 51 52
cup:
  shapes:
    - fill tint+86
    - oval tint+70 30 80 70 89
    - box tint 35 28 65 85 7
    - box tint-35 34 16 66 31 4
    - "box #d9dde3 34 29 66 33 0"
    - box tint+40 39 39 42 76 1.4
lamp:
  shapes:
    - fill tint+86
    - "polygon #fff4cc 49 40 71 31 90 82 50 82"
    - line tint-30 34 80 22 50 50 24 3
    - oval tint 18 46 26 54
    - polygon tint 46 21 56 17 75 31 46 43
    - box tint 20 78 50 84 2.9
backpack:
  shapes:
    - fill tint+86
    - oval tint+70 22 80 78 89
    - ring tint-40 41 12 59 32 3
    - box tint-28 21 52 79 78 5
    - box tint 27 21 73 85 14
    - box tint-18 34 55 66 78 5
    - line tint+60 38 62 62 62 1.3
    - box tint+60 46 35 54 42 1.5
