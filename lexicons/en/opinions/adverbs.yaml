# Adverbs and phrases that pass judgment on a whole statement.
classes:
  welcome-comment:
    doc: The speaker is glad that it is so.
    is: [opinion]
    kind: relief
    entries:
    - value: joy 0.42, valence 0.55
      any: [luckily, fortunately, mercifully, as luck would have it]
    - value: joy 0.29, valence 0.39
      any: [good thing]
    - value: joy 0.35, valence 0.55
      any: [lucky, fortunate, lucky me]
    - value: joy 0.2, surprise 0.08, valence 0.25
      any: [finally, at last]
    - value: joy 0.38, valence 0.45
      any: [at long last, in the nick of time, best of all, better yet]
    - value: joy 0.27, valence 0.32
      any: [even better]
  unwelcome-comment:
    doc: The speaker is sorry that it is so.
    is: [opinion]
    kind: disappointment
    entries:
    - value: sadness 0.38, anger 0.06, valence -0.48
      any: [unfortunately, unluckily, lamentably, sad to say]
    - value: sadness 0.38, valence -0.5
      any: [unfortunate, unlucky, bad luck, hard luck, rotten luck, out of luck]
    - value: sadness 0.45, valence -0.5
      any: [what a shame, such a shame, "it's a shame", "that's a shame", real shame, crying shame, what a pity,
        "it's a pity", what a waste, a shame]
    - value: sadness 0.32, valence -0.35
      any: [too bad]
    - value: anger 0.3, sadness 0.25, valence -0.52
      any: [just my luck, to make matters worse, to make things worse, worst of all, worse still, add insult to injury,
        to top it all off, "as if that wasn't enough", story of my life]
  impatient-comment:
    doc: The speaker finds it tiresome.
    is: [opinion]
    kind: annoyance
    entries:
    - value: anger 0.32, valence -0.38
      any: [yet again, for the umpteenth time, for the millionth time, for the hundredth time, every single time,
        time and time again, for no good reason]
    - value: anger 0.16, valence -0.2
      any: [over and over, again and again, for no reason, so-called, blatant, blatantly, incessant, incessantly]
  glad-asides:
    doc: Asides that welcome what happened.
    is: [opinion]
    kind: relief
    entries:
    - value: joy 0.36, valence 0.5
      any: [providentially, fortuitously, serendipitously, blessedly, by good fortune, by a stroke of luck,
        by some miracle, lucky for me, lucky for us, luckily enough, happily enough, not a moment too soon,
        "all's well that ends well", the good news is, on the bright side, on the plus side]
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
