# Adverbs and asides that pass judgement on what is told.
classes:
  glad-asides:
    doc: Asides that welcome what happened.
    is: [opinion]
    kind: relief
    entries:
    - value: joy 0.36, valence 0.5
      any: [providentially, fortuitously, serendipitously, blessedly, by good fortune, by a stroke of luck,
        by some miracle, lucky for me, lucky for us, luckily enough, happily enough, not a moment too soon,
        to my relief, to our relief, "all's well that ends well", the good news is, on the bright side,
        on the plus side]
    - value: joy 0.22, valence 0.42
      any: [refreshingly, gratifyingly, agreeably, promisingly, deservedly, fittingly, rightly so, on a positive note,
        on a happier note, to * credit, for the better]
    - value: joy 0.14, valence 0.36
      any: [ably, capably, competently, proficiently, adroitly, astutely, sensibly, intelligently, prudently,
        judiciously, usefully, profitably, productively, constructively, harmoniously, cordially, sweetly, painlessly,
        aptly]
  sorry-asides:
    doc: Asides that regret what happened.
    is: [opinion]
    kind: disappointment
    entries:
    - value: sadness 0.36, valence -0.46
      any: [dishearteningly, sad to report, sorry to say, sorry to report, i regret to say, the bad news is,
        on a sad note, on a sadder note, as bad luck would have it, worse luck, no such luck, unlucky for me,
        of all days, all for naught]
    - value: sadness 0.12, anger 0.08, valence -0.28
      any: [on the downside, on the down side, on the minus side, for the worse, to * detriment, less than successfully,
        fruitlessly, vainly, unfavorably, unfavourably, adversely, belatedly, inconveniently]
    - value: fear 0.32, surprise 0.08, valence -0.38
      any: [troublingly, disconcertingly, perilously, precariously]
  blaming-asides:
    doc: Adverbs that blame the way a thing was done.
    is: [opinion]
    kind: disapproval
    entries:
    - value: anger 0.42, disgust 0.2, valence -0.56
      any: [exasperatingly, gallingly, inexcusably, unforgivably, unacceptably, disgracefully, scandalously,
        reprehensibly, unjustifiably, brazenly, wantonly, unprofessionally, unethically]
    - value: anger 0.22, disgust 0.1, valence -0.38
      any: [thoughtlessly, negligently, inconsiderately, insensitively, tactlessly, unkindly, unreasonably, unhelpfully,
        pointlessly, uselessly, senselessly, wastefully, haphazardly, crudely, unwisely, erroneously, inaccurately,
        inefficiently, ineffectively, half-heartedly, arbitrarily, unduly, curtly]
