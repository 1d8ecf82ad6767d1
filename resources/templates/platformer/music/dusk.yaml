format: 1
tempo: 112
bars: 8
volume: 45
voices:
  - type: tone
    name: Lead
    notes:
      - A4:4 C5:2 E5:4 D5:2 C5:4
      - D5:4 F5:2 A5:6 G5:4
      - E5:4 G5:2 E5:4 D5:2 C5:4
      - B4:6 D5:2 B4:4 G4:4
      - A4:4 C5:2 E5:4 A5:6
      - F5:4 E5:2 D5:6 C5:4
      - "D5:4 E5:4 G#4:4 B4:4"
      - A4:12
  - type: tone
    name: Bass
    wave: triangle
    volume: 70
    sustain: 90
    notes:
      - A2:4 E3:2 -:2 A2:4 E3:2
      - D3:4 A3:2 -:2 D3:4 A3:2
      - C3:4 G3:2 -:2 C3:4 G3:2
      - G2:4 D3:2 -:2 G2:4 D3:2
      - A2:4 E3:2 -:2 A2:4 E3:2
      - F2:4 C3:2 -:2 F2:4 C3:2
      - E2:4 B2:2 -:2 E2:4 B2:2
      - A2:4 E3:2 -:2 A2:4 E3:2
  - type: drums
    notes:
      - kick -:3 hat -:3 click -:3 hat - hat
      - kick -:3 hat -:3 click -:3 hat - hat
      - kick -:3 hat -:3 click -:3 hat - hat
      - kick -:3 hat -:3 click -:3 hat - hat
      - kick -:3 hat -:3 click -:3 hat - hat
      - kick -:3 hat -:3 click -:3 hat - hat
      - kick -:3 hat -:3 click -:3 hat - hat
      - kick -:3 hat -:3 click -:3 hat - hat
