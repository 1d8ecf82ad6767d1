format: 1
tempo: 104
bars: 8
voices:
  - type: tone
    name: Lead
    wave: triangle
    volume: 40
    notes:
      - C5:2 F5:2 A5:4 G5:2 F5:2 G5:4
      - A5:2 F5:2 D5:4 C5:6
      - "D5:2 F5:2 A#5:4 A5:2 G5:2 F5:4"
      - E5:2 F5:2 G5:2 A5:2 G5:6
      - C5:2 F5:2 A5:4 G5:2 F5:2 C6:4
      - "A#5:2 A5:2 G5:2 F5:2 D5:6"
      - C5:2 F5:2 A5:4 G5:2 E5:2 C5:4
      - F5:12
  - type: tone
    name: Bass
    wave: triangle
    volume: 70
    sustain: 90
    notes:
      - F3:4 C4:4 A3:4 C4:4
      - D3:4 A3:4 F3:4 A3:4
      - "A#2:4 F3:4 D3:4 F3:4"
      - C3:4 G3:4 E3:4 G3:4
      - F3:4 C4:4 A3:4 C4:4
      - "A#2:4 F3:4 D3:4 F3:4"
      - C3:4 A3:4 C3:4 G3:4
      - F3:4 C3:4 F3:8
  - {type: drums}
volume: 70
