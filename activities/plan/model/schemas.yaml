# The JSON Schemas that replies are held to. They avoid `$ref` and `oneOf`, which many servers cannot compile.
step:
  title: next_step
  type: object
  required: [state, next_tool, arguments, reason]
  additionalProperties: false
  properties:
    state: {type: string, maxLength: 40}
    next_tool:
      type: string
      enum: [tap, long_press, input_text, scroll, swipe, back, press_key, open_app, wait, finish, ask_human, give_up]
    arguments:
      type: object
      additionalProperties: false
      properties:
        element: {type: integer}
        point: &point {type: array, items: {type: number}, minItems: 2, maxItems: 2}
        checked: {type: boolean}
        text: {type: string}
        submit: {type: boolean}
        direction: {type: string, enum: [up, down, left, right]}
        start: *point
        end: *point
        key: {type: string, enum: [home, enter]}
        app: {type: string, maxLength: 100}
        seconds: {type: number}
        message: {type: string}
        value: {type: string, maxLength: 40}
        remember: {type: object, additionalProperties: {type: string}}
        data:
          anyOf:
            - {type: object, additionalProperties: true}
            - {type: array, items: {anyOf: [{type: object, additionalProperties: true}, {type: string}, {type: number}]}}
            - {type: string}
            - {type: number}
            - {type: boolean}
    reason: {type: string, maxLength: 300}

check:
  title: end_check
  type: object
  required: [all]
  additionalProperties: false
  properties:
    all:
      type: array
      minItems: 1
      maxItems: 4
      items:
        type: object
        additionalProperties: false
        properties:
          text: &short {type: string, maxLength: 100}
          checked: {type: boolean}
          value: *short
          absent: *short
          app: *short
