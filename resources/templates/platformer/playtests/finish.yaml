format: 1
about: "Through the woods and past the Toad King, on one life."
expect:
  - {type: scene, scene: screen:won}
inputs: |
  30
  1 confirm
  45
  18 jump right
  1 right
  12 jump right
  7 right
  1 action right
  19 right
  18 jump right
  1 right
  16 jump right
  10 right
  1 action right
  15 right
  15 jump right
  1 right
  20 jump right
  5 right
  1 action right
  28 right
  1 action right
  1 right
  16 jump right
  1 right
  20 jump right
  14 right
  1 action right
  18 right
  1 action right
  1 right
  13 jump right
  1 right
  17 jump right
  9 right
  1 action right
  16 right
  22 jump right
  1 right
  15 jump right
  11 right
  1 action right
  15 right
  20 jump right
  1 right
  16 jump right
  3 right
  1 action right
  59 right
  1 action right
  17 right
  1 action right
  4 right
  15 jump right
  14 right
  1 action right
  10 right
  1 action right
  3 right
  21 jump right
  1 right
  14 jump right
  14 right
  1 action right
  12 right
  36 left
  34 right
  1 action right
  14 right
  26 left
  20 right
  20 jump right
  7 right
  1 action right
  1 right
  19 jump right
  1 right
  22 jump right
  5 right
  1 action right
  13 right
  12 jump right
  1 right
  19 jump right
  14 right
  1 action right
  17 right
  12 jump right
  11 right
  1 action right
  8 right
  16 jump right
  1 right
  22 jump right
  8 right
  1 action right
  14 right
  14 jump right
  1 right
  16 jump right
  9 right
  1 action right
  11 right
  22 jump right
  1 right
  13 jump right
  3 right
  1 action right
  25 right
  22 jump right
  1 right
  21 jump right
  9 right
  1 action right
  23 right
  1 action right
  1 right
  14 jump right
  10 right
  1 action right
  8 right
  17 jump right
  1 right
  16 jump right
  10 right
  1 action right
  7 right
  15 jump right
  1 right
  20 jump right
  13 right
  1 action right
  13 right
  12 jump right
  3 right
  1 action right
  36 right
  1 action right
  3 right
  17 jump right
  1 right
  17 jump right
  12 right
  1 action right
  1 right
  22 jump right
  1 right
  19 jump right
  14 right
  1 action right
  6 right
  22 jump right
  1 right
  18 jump right
  8 right
  1 action right
  41 right
  1 action right
  4 right
  16 jump right
  1 right
  12 jump right
  5 right
  1 action right
  30 right
  17 jump right
  8 right
  1 action right
  82 right
  13 jump
  1
  16 right
  20 jump
  1
  23 jump
  1
  16 right
  1 action right
  14
  1 action right
  14
  1 action right
  14
  1 action right
  14
  1 action right
  14
  11 left
  1
  8 right
  1 action right
  14
  1 action right
  14
  1 action right
  14
  11 jump left
  1
  3 right
  23 jump left
  1
  9 jump
  1
  3 right
  22 jump left
  1
  15 right
  20 jump left
  1
  22 right
  1 action right
  14
  1 action right
  14
  8 left
  1
  1 action right
  14
  1 action right
  14
  1 action right
  14
  1 action left
  14
  1 action left
  14
  17 jump right
  1
  10 left
  12 jump
  1
  18 right
  1
  15 left
  1 action left
  14
  23 right
  1
  1 action left
  14
  20 jump right
  1
  12 left
  19 right
  1
  20 left
  16 right
  1
  10 left
  1 action left
  14
  1 action left
  14
  10 jump right
  1
  1 action left
  14
  1 action left
  14
  21 right
  1
  14 left
  12 right
  1
  7 left
  19 right
  1
  5 left
  12 jump
  1
  14 jump left
  1
  1 action right
  14
  1 action right
  14
  1 action left
  14
  1 action right
  14
  1 action left
  14
  24 jump left
  1
  14 jump right
  1
  1 action left
  14
  23 jump right
  1
  21 jump right
  1
  12 left
  10 jump
  1
  12 jump right
  1
  9 left
  10 jump right
  1
  1 action left
  14
  1 action left
  14
  1 action left
  14
  1 action left
  14
  15 jump
  1
  1 action left
  14
  19 jump left
  1
  8 left
  1
  8 jump left
  1
  1 action right
  14
  16 left
  1
  17 jump
  1
  1 action right
  14
  1 action right
  14
  13 left
  1
  14 jump left
  1
  19 right
  1 action right
  14
  14 jump right
  1 right
  22 jump right
  10 right
  1 action right
  1 right
  12 jump right
  1 right
  20 jump right
  12 right
  1 action right
  11 right
  23 left
  45
