format: 1
tempo: 92
bars: 16
volume: 70
voices:
  - type: tone
    name: Melody
    wave: triangle
    volume: 40
    attack: 25
    decay: 260
    sustain: 70
    release: 90
    vibrato: 14
    notes:
      - "D5:6 E5:2 F#5:4 A5:4"
      - B5:6 A5:2 G5:4 D5:4
      - "F#5:6 G5:2 A5:4 F#5:4"
      - E5:12 -:4
      - "F#5:6 E5:2 D5:4 B4:4"
      - D5:4 G5:4 B5:6 A5:2
      - "A5:4 E5:4 G5:4 C#5:4"
      - D5:12 -:4
      - "B5:6 C#6:2 D6:8"
      - "A5:6 G5:2 F#5:8"
      - G5:4 B5:4 E5:4 G5:4
      - A5:12 -:4
      - "B5:6 A5:2 F#5:4 D5:4"
      - G5:6 A5:2 B5:4 D6:4
      - "C#6:6 B5:2 A5:4 E5:4"
      - D5:12 -:4
  - type: tone
    name: Harp
    wave: triangle
    volume: 22
    decay: 320
    sustain: 0
    notes:
      - "D3:2 A3:2 D4:2 F#4:2 A4:2 F#4:2 D4:2 A3:2"
      - G3:2 D4:2 G4:2 B4:2 D5:2 B4:2 G4:2 D4:2
      - "D3:2 A3:2 D4:2 F#4:2 A4:2 F#4:2 D4:2 A3:2"
      - "A2:2 E3:2 A3:2 C#4:2 E4:2 C#4:2 A3:2 E3:2"
      - "B2:2 F#3:2 B3:2 D4:2 F#4:2 D4:2 B3:2 F#3:2"
      - G3:2 D4:2 G4:2 B4:2 D5:2 B4:2 G4:2 D4:2
      - "A2:2 E3:2 A3:2 C#4:2 E4:2 C#4:2 A3:2 E3:2"
      - "D3:2 A3:2 D4:2 F#4:2 A4:2 F#4:2 D4:2 A3:2"
      - G3:2 D4:2 G4:2 B4:2 D5:2 B4:2 G4:2 D4:2
      - "D3:2 A3:2 D4:2 F#4:2 A4:2 F#4:2 D4:2 A3:2"
      - E3:2 B3:2 E4:2 G4:2 B4:2 G4:2 E4:2 B3:2
      - "A2:2 E3:2 A3:2 C#4:2 E4:2 C#4:2 A3:2 E3:2"
      - "B2:2 F#3:2 B3:2 D4:2 F#4:2 D4:2 B3:2 F#3:2"
      - G3:2 D4:2 G4:2 B4:2 D5:2 B4:2 G4:2 D4:2
      - "A2:2 E3:2 A3:2 C#4:2 E4:2 C#4:2 A3:2 E3:2"
      - "D3:2 A3:2 D4:2 F#4:2 A4:2 F#4:2 D4:2 A3:2"
  - type: tone
    name: Strings
    wave: sine
    volume: 9
    attack: 300
    sustain: 100
    release: 250
    notes:
      - "D4+F#4+A4:16"
      - D4+G4+B4:16
      - "D4+F#4+A4:16"
      - "C#4+E4+A4:16"
      - "D4+F#4+B4:16"
      - D4+G4+B4:16
      - "C#4+E4+A4:16"
      - "D4+F#4+A4:16"
      - D4+G4+B4:16
      - "D4+F#4+A4:16"
      - E4+G4+B4:16
      - "C#4+E4+A4:16"
      - "D4+F#4+B4:16"
      - D4+G4+B4:16
      - "C#4+E4+A4:16"
      - "D4+F#4+A4:16"
  - type: tone
    name: Bass
    wave: triangle
    volume: 42
    sustain: 75
    release: 60
    notes:
      - D2:8 A2:8
      - G2:8 D3:8
      - D2:8 A2:8
      - A1:8 E2:8
      - "B1:8 F#2:8"
      - G2:8 D3:8
      - A1:8 E2:8
      - D2:8 A2:8
      - G2:8 D3:8
      - D2:8 A2:8
      - E2:8 B2:8
      - A1:8 E2:8
      - "B1:8 F#2:8"
      - G2:8 D3:8
      - A1:8 E2:8
      - D2:8 A2:8
