format: 1
tempo: 132
bars: 8
voices:
  - type: tone
    name: Lead
    wave: pulse
    volume: 20
    notes:
      - "D5:2 -:2 F5:2 -:2 A5:4 G#5:2 A5:2"
      - F5:4 D5:4 E5:6
      - "D5:2 -:2 F5:2 -:2 A#5:4 A5:2 G5:2"
      - "A5:4 E5:4 C#5:6"
      - "D5:2 -:2 F5:2 -:2 A5:4 G#5:2 A5:2"
      - "D6:4 A5:4 A#5:6"
      - "A5:2 G5:2 F5:2 E5:2 F5:4 C#5:4"
      - D5:10
  - type: tone
    name: Bass
    wave: triangle
    volume: 70
    sustain: 90
    notes:
      - D3:2 -:2 A3:2 -:2 D3:2 -:2 A3:2
      - D3:2 -:2 A3:2 -:2 D3:2 -:2 A3:2
      - "A#2:2 -:2 F3:2 -:2 A#2:2 -:2 F3:2"
      - A2:2 -:2 E3:2 -:2 A2:2 -:2 E3:2
      - D3:2 -:2 A3:2 -:2 D3:2 -:2 A3:2
      - G2:2 -:2 D3:2 -:2 G2:2 -:2 D3:2
      - A2:2 -:2 E3:2 -:2 A2:2 -:2 E3:2
      - D3:2 -:2 A3:2 -:2 D3:2 -:2 A3:2
  - {type: drums}
volume: 60
