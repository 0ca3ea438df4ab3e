"""The music. `Song` explains the notation."""

from sound.sequencer import Song
from sound.synth import bell, brass, flute, pulse

SONGS = {
    "title": Song(
        tempo=96,
        eighths=8,
        leads=(flute, brass),
        chords="Dm Bb F C Dm Bb Gm A  Bb C F Dm Gm Dm Bb A",
        melody="""
            D5:3 A4 D5 E5 F5:2 | F5:3 E5 D5:4 | C5:3 A4 C5 F5 A5:2 | G5:6 E5:2 |
            D5:3 A4 D5 E5 F5:2 | Bb5:3 A5 F5:2 D5:2 | G5:3 F5 E5:2 D5:2 | E5:6 A4:2 |
            D5:2 F5:2 Bb5:3 A5 | G5:3 E5 C5:2 G5:2 | A5:3 Bb5 C6:2 A5:2 | F5:3 E5 D5:4 |
            G5:3 A5 Bb5:2 G5:2 | A5:3 F5 D5:2 F5:2 | F5:3 E5 D5:2 F5:2 | E5:4 C#5:3 -
        """,
        bass="0..02.0.",
        arpeggio="02345432",
        drums=("t.......", "t..ts..h", "t.t.ttss"),
        drum_level=0.35,
    ),
    "town": Song(
        tempo=132,
        eighths=6,
        leads=(flute, flute),
        chords="G D Em C G C D D G D Em C Am D G G  C D Bm Em Am D G G C D Bm Em C D G D",
        melody="""
            B4:2 D5:2 G5:2 | F#5:3 E5 D5:2 | E5:2 G5 F#5 E5 D5 | E5:4 C5:2 |
            B4:2 D5:2 G5:2 | A5:3 G5 E5:2 | F#5:2 E5 D5 E5 F#5 | D5:4 A4:2 |
            B4:2 D5:2 G5:2 | A5:3 G5 F#5:2 | G5:2 B5 A5 G5 F#5 | E5:4 G5:2 |
            E5:2 C5 D5 E5 G5 | F#5:2 D5:2 F#5:2 | G5:6 | -:2 D5 E5 F5:2 |
            E5:3 G5 C6:2 | A5:3 G5 F#5:2 | F#5:2 D5:2 B5:2 | G5:4 E5:2 |
            C5:2 E5:2 A5:2 | F#5:3 G5 A5:2 | B5:2 A5 G5 F#5 G5 | D5:6 |
            E5:3 G5 C6:2 | D6:3 C6 A5:2 | B5:2 F#5:2 A5:2 | G5:4 E5:2 |
            E5:2 G5 E5 C5:2 | D5:2 A5:2 F#5:2 | G5:6 | -:2 D5 C5 A4:2
        """,
        bass="0..-2-",
        arpeggio="-24342",
        drums=("k.h.h.", "k.hhh.", "k.hhsh"),
        drum_level=0.25,
    ),
    "dungeon": Song(
        tempo=88,
        eighths=8,
        leads=(bell, flute),
        chords="Am Am F E Am Dm Bb E  Dm Am Bb Am F Dm E E",
        melody="""
            E5:3 A5 B5:2 C6:2 | B5 A5 E5:6 | F5:3 A5 C6:2 A5:2 | G#5:6 -:2 |
            E5:3 A5 B5:2 C6:2 | D6:3 A5 F5:4 | F5:2 D5:2 Bb4:2 D5:2 | E5:6 -:2 |
            A4:2 D5:2 F5:3 E5 | E5:3 C5 A4:4 | Bb4:2 D5:2 F5:3 G5 | E5:6 -:2 |
            A5:3 G5 F5:2 C5:2 | F5:3 E5 D5:2 A4:2 | B4:3 C5 B4:2 G#4:2 | B4:5 -:3
        """,
        bass="0.....0.",
        arpeggio="0-32-42-",
        drums=("k..k....", "k..k..h.", "k..k.t.t"),
        drum_level=0.3,
    ),
    "battle": Song(
        tempo=152,
        eighths=8,
        leads=(pulse, brass),
        chords="Em Em C D Em Em C B  Am D G C Am Em C B",
        melody="""
            E5 - E5 F#5 G5:2 B5:2 | A5 G5 F#5 G5 E5:3 B4 | C5 E5 G5:2 C6:2 B5 G5 | A5:3 F#5 D5:4 |
            E5 - E5 F#5 G5:2 B5:2 | D6 B5 A5 B5 G5:3 E5 | G5 A5 G5 E5 C5:2 E5:2 |
            F#5:3 D#5 B4:2 -:2 |
            A5:3 B5:3 C6:2 | A5:3 F#5:3 D5:2 | G5:3 A5:3 B5:2 | G5:3 E5:3 C5:2 |
            C5 E5 A5:2 C6:2 B5 A5 | B5:3 G5 E5:2 G5:2 | E5 G5 C6:2 B5 A5 G5 E5 |
            F#5:2 B5:2 A5:.5 G5:.5 F#5 D#5 B4
        """,
        bass="00300323",
        arpeggio="3454345434543454",
        drums=("k.h.s.h.k.k.s.h.", "k.hhs.hkh.k.s.hh", "k.h.s.h.ssttssss"),
        drum_level=0.6,
    ),
    "boss": Song(
        tempo=164,
        eighths=8,
        leads=(brass, brass),
        chords="Cm Cm Db Cm Cm Ab Db G  Fm Cm Db Cm Ab Fm G G",
        melody="""
            C5:3 G4 C5 Eb5 G5:2 | F#5 G5 Eb5 D5 C5:4 | Db5:3 F5:3 Ab5:2 | G5:5 F5 Eb5 D5 |
            C5:3 G4 C5 Eb5 G5:2 | Ab5 G5 Ab5 C6 Ab5:2 Eb5:2 | F5:3 Ab5:3 Db5:2 | D5:3 B4:3 G4:2 |
            F5:4 Ab5:2 C6:2 | C6:3 Bb5 G5:4 | Ab5:4 Db6:2 C6 Bb5 | G5:6 Eb5:2 |
            Eb5 Ab5 C6:2 Eb6:2 D6 C6 | C6:3 Ab5:3 F5:2 | G5 - G5 - Ab5 G5 B5:2 |
            D6 B5 Ab5 G5 F5 Eb5 D5 B4
        """,
        bass="0.00300.0030020.",
        arpeggio="5345345345345343",
        drums=("k.hks.k.h.kks.h.", "k.kks.hkk.kks.hs", "ssttssttkkttssss"),
        drum_level=0.65,
    ),
    "duel": Song(
        tempo=140,
        eighths=8,
        leads=(pulse, brass),
        chords="Am Am D D Am Am G E  F G Am Am F G E E",
        melody="""
            A4 C5 - D5 E5:1.5 G5:1.5 E5 | A5:2 G5 E5 - D5:.5 Eb5:.5 E5:2 |
            F#5:1.5 A5:1.5 F#5 D5:2 - C5 | D5:4 - E5 D5 C5 |
            A4 C5 - D5 E5:1.5 G5:1.5 E5 | A5:2 C6 A5 - G5 A5:2 |
            B5:1.5 G5:1.5 D5 G5 A5 B5:2 | G#5:3 E5:3 -:2 |
            A5:3 C6:3 A5:2 | B5:3 G5:3 D5:2 | E5 G5 A5:2 C6:1.5 B5:1.5 G5 | A5:6 E5 G5 |
            A5:3 C6:3 A5:2 | D6:3 B5:3 G5:2 | G#5 - G#5 A5 B5:2 E6:2 | - E5 D5 B4 G#4:2 E4:2
        """,
        bass="0.-03-0.-0-02.3-",
        arpeggio="--4--5----4-5-3-",
        drums=("k.hks.h.hkh.s.hh", "k.hks.hhk.hks.hs", "k.hks.h.s.ssttss"),
        drum_level=0.6,
    ),
    "siege": Song(
        tempo=120,
        eighths=8,
        leads=(brass, pulse),
        chords="Gm Gm Eb F Gm Cm D D  Bb F Gm Dm Eb Cm D D",
        melody="""
            G4:1.5 G4:.5 D5:2 D5:1.5 C5:.5 Bb4 C5 | D5:3 Bb4 G4:4 |
            Eb5:1.5 Eb5:.5 G5:2 G5:1.5 F5:.5 Eb5 G5 | F5:3 C5 A4:4 |
            G4:1.5 G4:.5 D5:2 G5:1.5 A5:.5 Bb5:2 | G5:3 Eb5 C5:2 Eb5:2 |
            D5:1.5 E5:.5 F#5:2 A5:2 F#5:2 | D5:6 - D5 |
            F5:3 D5 F5:2 Bb5:2 | A5:3 G5 F5:4 | G5:3 D5 G5:2 Bb5:2 | A5:3 F5 D5:4 |
            Eb5:1.5 F5:.5 G5:2 Bb5:2 G5:2 | C6:3 Bb5 G5:2 Eb5:2 |
            A5:1.5 A5:.5 A5 G5 F#5:2 A5:2 | D5:4 C5 Bb4 A4:2
        """,
        bass="0-2-0-22",
        arpeggio="-3-4-354",
        drums=("k...s.ssk...s.h.", "k.hhs.ssk.k.s.ss", "k.sss.sst.t.ssss"),
        drum_level=0.5,
    ),
    "ending": Song(
        tempo=88,
        eighths=8,
        leads=(bell, flute),
        chords="D G D A Bm G Em A  G A F#m Bm Em A Gm D",
        melody="""
            D5:3 A4 D5 E5 F#5:2 | G5:3 F#5 D5:4 | F#5:3 D5 F#5 G5 A5:2 | E5:6 C#5:2 |
            D5:3 B4 D5 E5 F#5:2 | B5:3 A5 G5:2 D5:2 | G5:3 F#5 E5:2 D5:2 | E5:6 A4:2 |
            D5:2 G5:2 B5:3 A5 | A5:3 E5 C#5:2 E5:2 | A5:3 B5 C#6:2 A5:2 | D6:3 C#6 B5:4 |
            G5:3 A5 B5:2 G5:2 | A5:3 G5 E5:2 C#5:2 | D5:3 G5 Bb5:2 G5 E5 | D5:6 -:2
        """,
        bass="0...2.3.",
        arpeggio="02345432",
        drums=("....h...", "k.h.s.hk", "k.h.t.tt"),
        drum_level=0.22,
    ),
}
