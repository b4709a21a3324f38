"""Spots at 15 to 25 big blinds on which the usual tournament teaching agrees. Model-labelled.

They were written before the solver was. Each line has the seats, the stacks in big blinds, the ante
in hundredths of one, the actions so far, and then hands with the plays that are right for them:
f fold, c call or check, r a small raise, a all-in.
"""

SPOTS = (
    (2, 15, 0, "", "AA:cr KK:cr 22:a 33:a A2o:ac A5o:ac K9s:cra Q8o:cr 72o:f 32o:f T8s:cra"),
    (2, 25, 0, "", "AA:r AKs:r KQo:r 98s:cr J7o:cr K4o:cr 32o:f"),
    (2, 15, 0, "p2 cbr 200", "A9o:a 55:a 22:a AJo:a 97s:ca Q8o:c 72o:f 83o:f K5s:ca"),
    (2, 25, 0, "p2 cbr 200", "33:a ATo:ar AA:rc 86s:c K7o:c J9o:c 72o:f QQ:ra"),
    (2, 20, 0, "p2 cc", "AA:r KK:r 22:a A4o:ac 95o:cr 74s:cr AQs:ra"),
    (2, 20, 0, "p2 cbr 200, p1 cbr 2000", "A9o:c 66:c KQs:c AJs:c 96s:f K4o:f J7o:f Q5s:f"),
    (2, 20, 0, "p2 cbr 2000", "A9o:c 55:c KQs:c K7o:f Q9o:f 87s:f"),
    (6, 15, 12, "", "AA:ra AKo:ra 99:ra AQs:ra KQs:ra K8o:f A4o:f 74s:f J9o:f"),
    (6, 25, 12, "", "AA:r KK:r AQo:r 88:r KJs:r ATs:r K9o:f 95s:f Q8o:f"),
    (9, 20, 12, "", "AA:r QQ:r AKo:ra TT:ra AQs:ra A7o:f KTo:f 64s:f J8s:fr"),
    (6, 15, 12, "p3 f, p4 f, p5 f", "AA:rc 33:a A5o:ar A9o:ar JTs:ar KJo:ar 84o:f J4o:f 72s:f"),
    (6, 25, 12, "p3 f, p4 f, p5 f", "AA:r KTo:r A7o:r Q9s:r 77:ra 93o:f T4o:f"),
    (6, 15, 12, "p3 f, p4 f, p5 f, p6 f", "22:a A3o:a AA:cr K7o:acr 76s:ac Q9o:acr 72o:fc"),
    (6, 20, 12, "p3 f, p4 f, p5 f, p6 cbr 200", "55:a 77:a ATo:a A5s:a KJs:ac AQo:ar K5o:f 94s:f"),
    (6, 25, 0, "p3 f, p4 f, p5 f, p6 cbr 200", "77:a 99:ar AJo:ar AA:rc AKo:ar Q7o:f J4s:f"),
    (6, 20, 12, "p3 f, p4 f, p5 f, p6 cbr 200, p1 f", "44:a AJo:a 86s:c K8o:c J9o:c Q4s:c 72o:f"),
    (6, 20, 12, "p3 cbr 200, p4 f, p5 f", "AKo:ar JJ:ar QQ:arc AQs:arc A7o:f KTo:f 75s:f Q9o:f"),
    (9, 25, 12, "p3 cbr 200", "KK:rca AKs:rac ATo:f KJo:f A4o:f 86s:f"),
    (6, 20, 12, "p3 cbr 200, p4 f, p5 f, p6 f, p1 f", "AKo:a JJ:ar 76s:c KTs:c QJo:c 83o:f 92o:f"),
    (6, 20, 12, "p3 f, p4 f, p5 f, p6 cbr 200, p1 cbr 2000, p2 f", "77:c AJo:c ATs:c K8o:f 97s:f"),
    (6, 25, 12, "p3 cbr 200, p4 f, p5 f, p6 cbr 2500, p1 f, p2 f", "JJ:c AKo:c A9o:f KTs:f QJo:f"),
    (6, 15, 12, "p3 f, p4 f, p5 cbr 1500, p6 f, p1 f", "77:c AJo:c ATs:c K9o:f A2o:f 98s:f"),
)
