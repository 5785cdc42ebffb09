# What models call each tool, besides its own name. Case, spaces and underscores do not count.
tools:
  tap: [click, press, touch, select, toggle, tap_text, left_click, left_single, left_double, double_tap, double_click]
  long_press: [long_click, long_tap]
  input_text: [type, type_name, type_text, input, enter_text, set_text, fill]
  scroll: []
  swipe: [drag]
  back: [go_back, press_back, navigate_back]
  press_key: [key, system_button, hotkey, keyevent]
  open_app: [launch, launch_app, open, start_app, awake]
  wait: [sleep]
  finish: [finished, done, terminate, answer, complete]
  ask_human: [take_over, interact, call_user, ask_user]
  give_up: [fail, abort]
  note: []
  look: [screenshot, take_screenshot]

# Tools that name their one argument too.
shorthands:
  home: {tool: press_key, key: home}
  press_home: {tool: press_key, key: home}
  navigate_home: {tool: press_key, key: home}
  enter: {tool: press_key, key: enter}
  press_enter: {tool: press_key, key: enter}
  scroll_down: {tool: scroll, direction: down}
  scroll_up: {tool: scroll, direction: up}

# What they call each argument. The first that is given counts.
arguments:
  element: [element, element_id, id, index]
  target: [into, target, field, selector]
  name: [text, label, title, name, description]
  point: [point, coordinate, coordinates, position, at, start_box, box, bbox]
  start: [start, from, start_point, start_box, start_coordinate, coordinate1, coordinate, point]
  end: [end, to, end_point, end_box, end_coordinate, coordinate2]
  typed: [text, value, content, input]
  submit: [submit, enter, press_enter]
  key: [key, button, name, text]
  app: [app, app_name, package, package_name, name, text, target]
  seconds: [seconds, duration, time]
  message: [message, answer, content, text, question, reason, summary]
  data: [data, output, result]
  remember: [remember, values]

# How a past step is written as the model's own turn: by tool, or for `press_key` by key.
turns:
  autoglm:
    turn: <think>{reason}</think><answer>{call}</answer>
    tap: do(action="Tap", element=[{point}])
    long_press: do(action="Long Press", element=[{point}])
    input_text: do(action="Type", text="{text}")
    swipe: do(action="Swipe", start=[{start}], end=[{end}])
    open_app: do(action="Launch", app="{app}")
    back: do(action="Back")
    home: do(action="Home")
    wait: do(action="Wait", duration="{seconds:g} seconds")
  ui-tars:
    turn: "Thought: {reason}\nAction: {call}"
    tap: click(start_box='<|box_start|>({point})<|box_end|>')
    long_press: long_press(start_box='<|box_start|>({point})<|box_end|>')
    input_text: type(content='{text}{enter}')
    swipe: drag(start_box='<|box_start|>({start})<|box_end|>', end_box='<|box_start|>({end})<|box_end|>')
    scroll: scroll(direction='{direction}')
    open_app: open_app(app_name='{app}')
    back: press_back()
    home: press_home()
    enter: type(content='\n')
    wait: wait()
