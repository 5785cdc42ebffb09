version: 1
steps:
  - expect: {visible: {id: promo}}
    timeout: 1
