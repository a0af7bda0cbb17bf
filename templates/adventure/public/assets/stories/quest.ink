// Each VAR is a flag of the journey: the game can read it, and it is saved.
VAR paid = false
VAR promised = false
VAR lit = false

// These are GameScene's.
EXTERNAL has(item)
EXTERNAL give(item)
EXTERNAL take(item)
EXTERNAL heal()
EXTERNAL win()

=== maren ===
{lit: -> thanks}
{has("ember"): -> found}
{has("sword"): -> waiting}
Maren: {The beacon has gone out, and the sheep are still on the hill.|Have you thought it over?}
Maren: Only an ember from the cave can light it. Will you fetch one?
+ [I will.]
  Maren: Bless you. Take my old sword, and my charm to keep you safe.
  ~ give("sword")
  ~ give("charm")
  ~ heal()
+ [What is in it for me?]
  Maren: Hm. The loan of my sword, and one potion. Not a drop more.
  ~ paid = true
  ~ give("sword")
  ~ give("potion")
+ [Not now.]
  Maren: Then be quick. Night will not wait.
- -> END

= waiting
{has("key"):
  Maren: That is my key! Now cross the bridge, and follow the path north.
- else:
  Maren: The embers are locked in a chest, and my key is gone. Ask Pip.
}
-> END

= found
Maren: You have it! Quick, put it in the beacon.
-> END

= thanks
Maren: There they come, down the hill. But why did it ever go out?
+ {pip.secret} [Pip blew it out.]
  {promised:
    Pip: You promised!
  }
  Maren: Then Pip can polish the glass until spring.
+ [It must have been the wind.]
  Maren: A small wind, in a straw hat? Well. We shall say no more.
-
{
- paid:
  Maren: A bargain is a bargain. I will have my sword back now.
- has("sword"):
  Maren: You asked for nothing, so keep the sword. The beacon needs a new keeper.
- else:
  Maren: And all with your bare hands! They will sing about this.
}
~ win()
-> END

=== pip ===
{lit:
  Pip: It is even brighter than before!
  -> END
}
{secret: -> hint}
{has("sword"): -> secret}
Pip: I was nowhere near the beacon. Go and talk to Maren.
-> END

= secret
Pip: I only wanted to see if it would blow out. Then I hid the key.
Pip: You will not tell her, will you?
+ [Your secret is safe.]
  ~ promised = true
  Pip: Thank you! Here, I was saving this.
  ~ give("potion")
+ [We shall see.]
- -> hint

= hint
Pip: The key is in a chest over the bridge, behind the rocks to the south.
-> END

=== beacon ===
{lit:
  The beacon burns bright.
  -> END
}
{not has("ember"):
  The beacon is cold and dark.
  -> END
}
~ take("ember")
~ lit = true
~ heal()
You set the ember in the beacon.
-> END

=== cheer ===
Maren: Oh, well done! Come here, and let me thank you.
-> END

=== road_sign ===
East lie the field and the cave. Mind the slimes.
-> END

=== cave_sign ===
Ember Cave. All embers are kept under lock and key.
-> END
