# What cases are generated from, and how the detective's actions are recognised.
suspects: actress, butler, chauffeur, colonel, cook, doctor, gardener, lawyer, maid, nephew, vicar, widow
victims: banker, baron, collector, heiress, judge, novelist, painter, professor
scenes: cellar, gallery, library, study
weapons: candlestick, dagger, poker, revolver, spanner
alibis: chapel, garden, kitchen, lounge, orchard, stables, village
motives: I owed money., I was blackmailed., I was jealous., I was cut from the will., I was ruined., I was betrayed.
evidence:
  letters:
    ask: Examine the letters.
    words: letter, papers, diary, documents, correspondence, desk, mail, note
  weapon:
    ask: Examine the weapon.
    words: weapon, fingerprint, candlestick, dagger, poker, revolver, spanner
  floor:
    ask: Examine the floor.
    words: floor, footprint, tracks, carpet, scene, mud
  window:
    ask: Examine the window.
    words: window, sill, curtain
  fireplace:
    ask: Examine the fireplace.
    words: fireplace, ashes, hearth, grate
interviews:
  alibi:
    ask: Ask the {} for an alibi.
    words: alibi, where, whereabouts, doing, that night
  motive:
    ask: Ask the {} about the victim.
    words: motive, about the victim, relationship, quarrel, argue, grudge, feel, why, get on, get along
