format: 1
about: "Runs and jumps through both levels, unhurt."
expect:
  - {type: scene, scene: map:the end}
  - {type: variable, variable: coins, op: ">"}
inputs: |
  90 right
  22 jump right
  20 right
  22 jump right
  50 right
  22 jump right
  23 right
  22 jump right
  20 right
  22 jump right
  33 right
  22 jump right
  6 right
  22 jump right
  72 right
  22 jump right
  93 right
  22 jump right
  20 right
  22 jump right
  6 right
  22 jump right
  47 right
  22 jump right
  9 right
  17 jump right
  63 right
  22 jump right
  30 right
  22 jump right
  35 right
  22 jump right
  67 right
