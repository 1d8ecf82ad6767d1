format: 1
about: "Through every room, to the slime king's crown."
expect:
  - {type: screen, screen: the end}
inputs: |
  20
  1 confirm
  20
  7 right up
  2 up
  7 left up
  77 left
  8 up
  1 action
  20
  1 confirm
  20
  21 down
  7 down right
  205 right
  1 left up
  17 up
  7 right up
  48 right
  1 attack
  1
  1 attack
  1
  1 attack
  1
  5 right
  1 left up
  14 right
  1 attack
  1
  1 attack
  1
  17 down left
  2 down
  6 down right
  92 right
  1 attack
  1
  1 attack
  1
  1 attack
  4 right
  12 down
  1 attack
  1
  1 attack
  1
  1 attack
  4 down
  11 right up
  1 attack
  1
  1 attack
  1
  16 down left
  4 down
  1 attack
  1
  1 attack
  1
  14 down
  7 up
  6 right up
  4 right
  28 left
  6 left up
  3 up
  7 left up
  37 left
  6 right up
  3 up
  7 left up
  3 left
  3 down left
  16 down
  6 down left
  15 left
  7 down left
  8 down
  49 right
  20
  4 down right
  4 down
  7 down right
  7 right
  35 up
  20
  3 right up
  53 right
  7 right up
  14 up
  7 right up
  7 right
  8 up
  1 action
  20
  1 confirm
  20
  74 down
  8 right
  1 action
  20
  1 confirm
  20
  2 left up
  40 up
  7 left up
  74 left
  7 left up
  3 up
  6 left up
  63 left
  7 left up
  2 up
  7 left up
  7 left
  8 up
  1 action
  20
  1 confirm
  20
  33 down
  7 down left
  39 left
  1 right up
  17 up
  7 left up
  174 left
  8 up
  1 action
  20
  3 down right
  4 right
  7 right up
  2 up
  6 right up
  128 right
  8 up
  1 action
  20
  1 confirm
  20
  1 down
  20
  1 confirm
  20
  1 back
  20
  4 down left
  20 left
  8 up
  1 action
  20
  4 down left
  4 left
  7 left up
  1 up
  7 left up
  31 left
  8 up
  1 action
  20
  13 down
  30 up
  7 right up
  19 up
  1 attack
  1
  1 attack
  1
  1 attack
  20 up
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  12 up
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  14 up
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  9 up
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  4 right up
  17 up
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  9 up
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  2 right
  2 left up
  1 up
  3 right up
  9 up
  33 right
  1 down right
  1 attack
  1
  1 attack
  1
  1 attack
  1
  9 down right
  1 attack
  1
  1 attack
  5 down
  10 down right
  3 down
  1 attack
  21 down
  1 bag
  20
  1 right
  20
  1 confirm
  20
  1 back
  20
  38 down
  2 down left
  11 down
  7 down left
  16 left
  2 left up
  5 up
  6 left up
  19 left
  2 left up
  6 up
  7 left up
  13 left
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  15 right up
  2 up
  4 left up
  1 left
  1 attack
  1
  1 attack
  1
  1 attack
  1
  1 attack
  9 up
  1 attack
  1
  1 attack
  1
  1 attack
  1
  14 right up
  19 up
  1 attack
  24 up
  3 right up
  30
