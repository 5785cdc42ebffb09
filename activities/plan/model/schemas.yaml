# The JSON Schemas that replies are held to. They avoid `$ref` and `oneOf`, which many servers cannot compile.
step:
  title: next_step
  type: object
  required: [state, next_tool, arguments, reason]
  additionalProperties: false
  properties:
    state: {type: string, maxLength: 40}
    next_tool: &tool
      type: string
      enum: [tap, long_press, input_text, scroll, swipe, back, press_key, open_app, wait, finish, ask_human, give_up]
    arguments: &arguments
      type: object
      additionalProperties: false
      properties:
        element: {type: integer}
        point: &point {type: array, items: {type: number}, minItems: 2, maxItems: 2}
        checked: {type: boolean}
        text: {type: string}
        submit: {type: boolean}
        direction: {type: string, enum: [up, down, left, right]}
        until: {type: string, maxLength: 100}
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
    notes: {type: string, maxLength: 800}
    then:
      type: array
      maxItems: 6
      items: {type: object, required: [next_tool, arguments], properties: {next_tool: *tool, arguments: *arguments}}
