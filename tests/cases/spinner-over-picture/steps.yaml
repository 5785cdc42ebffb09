version: 1
steps:
  - tap: Details
