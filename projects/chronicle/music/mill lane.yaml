format: 1
tempo: 92
bars: 16
volume: 70
voices:
  - type: tone
    name: Melody
    wave: triangle
    volume: 36
    attack: 25
    decay: 300
    sustain: 65
    release: 120
    vibrato: 12
    notes:
      - "F#5:4 A5:4 F#5:2 E5:2 D5:4"
      - "E5:6 C#5:2 A4:8"
      - "D5:4 F#5:4 B5:6 A5:2"
      - G5:12 -:4
      - "F#5:4 A5:4 D6:4 A5:4"
      - B5:6 A5:2 G5:4 D5:4
      - "E5:4 F#5:2 G5:2 A5:4 C#5:4"
      - E5:12 -:4
      - "B5:4 F#5:4 D5:6 F#5:2"
      - G5:4 D5:4 B4:8
      - "A4:2 D5:2 F#5:4 A5:6 F#5:2"
      - G5:8 E5:8
      - D5:4 G5:4 B5:6 G5:2
      - A5:4 E5:4 G5:4 E5:4
      - "F#5:6 E5:2 D5:8"
      - "-:16"
  - type: tone
    name: Harp
    wave: triangle
    volume: 17
    decay: 340
    sustain: 0
    notes:
      - "D3:2 A3:2 D4:2 F#4:2 A4:2 F#4:2 D4:2 A3:2"
      - "A2:2 E3:2 A3:2 C#4:2 E4:2 C#4:2 A3:2 E3:2"
      - "B2:2 F#3:2 B3:2 D4:2 F#4:2 D4:2 B3:2 F#3:2"
      - G3:2 D4:2 G4:2 B4:2 D5:2 B4:2 G4:2 D4:2
      - "D3:2 A3:2 D4:2 F#4:2 A4:2 F#4:2 D4:2 A3:2"
      - G3:2 D4:2 G4:2 B4:2 D5:2 B4:2 G4:2 D4:2
      - "A2:2 E3:2 A3:2 C#4:2 E4:2 C#4:2 A3:2 E3:2"
      - "A2:2 E3:2 A3:2 C#4:2 E4:2 C#4:2 A3:2 E3:2"
      - "B2:2 F#3:2 B3:2 D4:2 F#4:2 D4:2 B3:2 F#3:2"
      - G3:2 D4:2 G4:2 B4:2 D5:2 B4:2 G4:2 D4:2
      - "D3:2 A3:2 D4:2 F#4:2 A4:2 F#4:2 D4:2 A3:2"
      - E3:2 B3:2 E4:2 G4:2 B4:2 G4:2 E4:2 B3:2
      - G3:2 D4:2 G4:2 B4:2 D5:2 B4:2 G4:2 D4:2
      - "A2:2 E3:2 A3:2 C#4:2 E4:2 C#4:2 A3:2 E3:2"
      - "D3:2 A3:2 D4:2 F#4:2 A4:2 F#4:2 D4:2 A3:2"
      - "D3:2 A3:2 D4:2 F#4:2 A4:2 F#4:2 D4:2 A3:2"
  - type: tone
    name: Strings
    wave: sine
    volume: 7
    attack: 400
    sustain: 100
    release: 300
    notes:
      - "D4+F#4+A4:16"
      - "C#4+E4+A4:16"
      - "D4+F#4+B4:16"
      - D4+G4+B4:16
      - "D4+F#4+A4:16"
      - D4+G4+B4:16
      - "C#4+E4+A4:16"
      - "C#4+E4+A4:16"
      - "D4+F#4+B4:16"
      - D4+G4+B4:16
      - "D4+F#4+A4:16"
      - E4+G4+B4:16
      - D4+G4+B4:16
      - "C#4+E4+A4:16"
      - "D4+F#4+A4:16"
      - "D4+F#4+A4:16"
  - type: tone
    name: Bass
    wave: triangle
    volume: 30
    decay: 500
    sustain: 45
    release: 90
    notes:
      - D2:16
      - A1:16
      - B1:16
      - G2:16
      - D2:16
      - G2:16
      - A1:16
      - A1:16
      - B1:16
      - G2:16
      - D2:16
      - E2:16
      - G2:16
      - A1:16
      - D2:16
      - D2:16
