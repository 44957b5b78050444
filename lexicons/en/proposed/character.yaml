# Traits of character, bad and good.
# These words were proposed by word vectors, WordNet and a frequency check, and then read and valued by a model.
classes:
  near-arrogance:
    doc: Conceit and rudeness.
    is: [opinion]
    entries:
    - value: anger 0.38, disgust 0.28, valence -0.5
      any: [patronizingly, patronisingly, haughtily, haughtiness, superciliously, superciliousness, pompously,
        pompousness, snobbishness, snobbishly, snobbism, snootily, snootiness, sanctimony, sanctimoniously,
        sanctimoniousness, egotistically, egoistical, egomania, megalomania, megalomaniacal, conceitedness]
    - value: anger 0.44, disgust 0.18, sadness 0.08, valence -0.52
      any: [impertinently, impoliteness, discourteously, incivility, ungraciously, boorishness, boorishly,
        inconsiderateness, insensitivity, tactlessness, ungratefulness, ungratefully, bitchiness, cattiness]
    - value: anger 0.3, sadness 0.2, disgust 0.1, valence -0.46
      any: [unkindness, thoughtlessness, unthoughtful, unfriendliness, uncharitable, unsympathetically, uncompassionate,
        unloving, hardhearted, unfeelingly, unthankful, meanly]
    - value: anger 0.24, disgust 0.14, valence -0.32
      any: [whiney, childishness, immaturely, brattish, cockiness, cocksure, presumptuousness, presumptuously,
        imperiously, pigheadedness, obstinacy, obstinately, obdurate, intransigence]
    - value: anger 0.24, disgust 0.14, valence -0.32
      any: [pushiness, brashness, brazenness, temerity, pedantry, pedantically, elitism, boastfulness, boastfully,
        braggadocio, moralistic, overbearingly]
      adj: [brazen]
    - value: anger 0.1, disgust 0.07, valence -0.16
      any: [stubbornly, overconfidence, fussiness, flippantly, flippancy, glibly, cavalierly, undiplomatic, indiscreet,
        cliquish, overprotective, oversensitive, puritanical, complacency, overzealous, incorrigible]
  near-villainy:
    doc: Cruelty, deceit and vice.
    is: [opinion]
    entries:
    - value: anger 0.46, disgust 0.42, fear 0.14, sadness 0.1, valence -0.7
      any: [inhumanity, inhumanely, viciously, cruelness, sadism, sadist, evilness, evilly, heinousness, heinously,
        monstrously, malevolently, maliciousness]
    - value: anger 0.46, disgust 0.42, fear 0.14, sadness 0.1, valence -0.7
      any: [mercilessly, mercilessness, pitilessly, unmerciful, unmercifully, remorselessly, barbarous, barbarously,
        iniquity, meanspirited, sociopathic, psychopathic, tyrannous]
    - value: anger 0.4, disgust 0.32, valence -0.56
      any: [deceitfulness, deceitfully, mendacity, hypocritically, disingenuously, disingenuousness, insincerely,
        deviousness, deviously, underhandedly, treacherously, perfidy, traitorous]
    - value: anger 0.4, disgust 0.32, valence -0.56
      any: [unscrupulously, immorally, dishonorably, dishonourably, manipulatively, exploitative, exploitive,
        untruthfulness, shamelessness, ruthlessly, untrustworthiness, unrepentant, barefaced]
    - value: disgust 0.42, anger 0.3, valence -0.54
      any: [greediness, avarice, rapacity, cupidity, venality, miserliness, tightfisted, cowardliness, spinelessness,
        cravenness, baseness, turpitude, sycophancy, obsequiously, bootlicking, smarminess, smarm, discreditable,
        condemnable]
    - value: anger 0.26, disgust 0.14, valence -0.36
      any: [irresponsibility, recklessness, fecklessness, sloppiness, flakiness, flakey, fickleness, indolence,
        slothfulness, heedless, heedlessly, sneakiness, sneakily, shadiness, uncivilized, uncivilised, opportunist,
        opportunism, ungenerous, greedily, fanatical, fanatic, zealotry]
  near-names:
    doc: Terms of abuse.
    is: [insult]
    entries:
    - value: anger 0.6, disgust 0.34, valence -0.7
      any: [pisser]
    - value: anger 0.42, disgust 0.26, valence -0.5
      any: [putz, shmuck, twirp, troglodyte, schmo, muddleheaded, doltish, buffoonish, clownish, thickheaded,
        imbecility, dumbness, asininity, ignorantly]
    - value: disgust 0.38, anger 0.32, valence -0.5
      any: [churl, yobbo, bootlick, lapdog, mountebank, poltroon, dastard, quisling, evildoer, bloodsucker, homophobe,
        misogynist, deceiver, betrayer, manipulator, exploiter, persecutor, tormentor, harasser]
    - value: anger 0.22, disgust 0.16, valence -0.3
      any: [meany, meddler, nitpicker, kook, fruitcake, malingerer, litterbug, schemer, spammer, tailgater, scaremonger,
        fibber, villain, villainess, baddie, faker, bungler, bumbler, wannabee, doormat, wimpish]
  near-goodness:
    doc: Kindness, courage and wit.
    is: [opinion]
    entries:
    - value: joy 0.36, valence 0.52
      any: [unselfishness, unselfishly, magnanimously, kindheartedness, kindliness, warmheartedness, generousness,
        benevolently, altruistically, warmly, heartfelt]
    - value: joy 0.28, interest 0.05, valence 0.44
      any: [fearlessness, braveness, courageousness, intrepidity, dauntlessly, pluckiness, spunky]
    - value: joy 0.22, valence 0.36
      any: [amiably, amiability, affably, affability, genially, geniality, cordiality, bonhomie, congeniality,
        obligingly, empathetically, humanely, charitably, neighborliness, niceness, vivacity, vivaciously, liveliness,
        peppy, zestful]
    - value: joy 0.12, valence 0.26
      any: [genuineness, steadfastness, wholehearted, untiring, tactfully, persevere, thoroughness, teamwork, rapport]
    - value: joy 0.2, interest 0.12, valence 0.36
      any: [resourcefully, astuteness, perspicacity, perceptiveness, perceptively, insightfulness, levelheaded,
        ingeniously, inventively, imaginatively, aplomb]
