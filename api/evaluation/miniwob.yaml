# The MiniWoB++ tasks that a phone's actions cannot express, and why. Every other task of the package is run.
left_out:
  chase-circle: The pointer must follow a shape without pressing, and a finger does not hover.
  hover-shape: The pointer must rest on a shape without pressing, and a finger does not hover.
  draw-circle: It needs a curved stroke, and a swipe is straight.
  highlight-text: Text must be selected by dragging a mouse, and a swipe scrolls.
  highlight-text-2: Text must be selected by dragging a mouse, and a swipe scrolls.
