"""No card of a private game reaches a public message."""

import random
import re

import pytest

from bot.chat.parts.ids import Press

BOARD_VERBS = {"play", "draw", "forward", "start", "review", "replay", "finish", "look"}


async def test_an_old_public_board_does_not_show_a_game_that_has_become_private(ada):
    public = await ada.slash("threepeaks")
    await ada.press(public, "Draw")
    draw = public.button("Draw")["custom_id"]
    private = await ada.slash("threepeaks", private=True)
    for _ in range(2):
        await ada.press(private, "Draw")
    game = (await private.saved()).row
    for old_button in (draw, f"resume:{game.id:x}:0:", f"draw:{game.id:x}:{game.revision}:"):
        answer = await ada.press_id(public, old_button)
        assert answer.private and re.search("Deck (20|19)", answer.text)
        assert not re.search("Deck (21|20|19)", public.text)


async def test_play_my_own_game_leaves_a_public_game_public(ada):
    await ada.press(await ada.slash("threepeaks"), "Draw")
    own = await ada.press(await ada.slash("help"), "Play my own game")
    assert own.private and "Deck 22" in own.text
    assert not (await ada.slash("threepeaks")).private


async def test_a_public_map_does_not_make_a_private_stage_public(ada):
    trail = await ada.slash("campaign")
    await ada.press(await ada.slash("preferences"), "Private games: off")
    await ada.press(await ada.slash("campaign", stage=1), "Draw")
    await ada.press(await ada.slash("preferences"), "Private games: on")
    await ada.press(trail, "Play stage")
    assert "Deck" not in trail.text and ada.followups[0].private


@pytest.mark.parametrize("seed", range(3))
async def test_random_presses_by_two_players(world, ada, ben, seed):
    chance, seen, messages = random.Random(seed), {}, []
    commands = [
        *(("threepeaks", {"private": private}) for private in (True, False, True, False)),
        ("threepeaks", {"level": "hard"}),
        ("campaign", {"stage": 1}),
        *((name, {}) for name in ("daily", "zen", "race", "campaign", "preferences", "help")),
    ]
    for _ in range(120):
        person = chance.choice((ada, ben))
        mine = [each for owner, each in messages if owner is person or not each.private]
        message = chance.choice(mine[-6:] + mine[:2]) if mine else None
        # Posting a replay is the one way of showing a private game, by its player's choice.
        labels = [each for each in message.labels if "Post" not in each] if message else []
        if not labels or chance.random() < 0.25:
            name, options = chance.choice(commands)
            answer = await person.slash(name, **options)
        elif "gear:" in str(message.raw.components) and chance.random() < 0.3:
            answer = await person.use(message, "end")
        else:
            label = chance.choice(labels[-4:])
            pressed = next(each for each in reversed(message.buttons) if each["label"] == label)
            answer = await person.press_id(message, pressed["custom_id"])
        messages += [(person, each) for each in (answer, *person.followups)]

        hidden = {game for (game,) in world.sql("SELECT id FROM games WHERE private")}
        for post in world.posts():
            if seen.get(post.id) != (shown := (post.text, post.alts)) and post.files:
                presses = [Press.read(each["custom_id"], ()) for each in post.buttons]
                assert not {p.subject for p in presses if p.verb in BOARD_VERBS} & hidden
            seen[post.id] = shown
    assert hidden and any("Deck" in text for text, _ in seen.values())


async def test_a_game_dealt_from_a_private_message_is_not_posted_in_the_channel(world, ada):
    await ada.give_up(await ada.press(await ada.slash("threepeaks", deal="E-1"), "Draw"))
    await ada.press(await ada.slash("threepeaks", deal="E-2"), "Draw")
    latest = await ada.press(await ada.slash("stats"), "My last games")
    question = await ada.press(await ada.press(latest, latest.labels[0]), "Same deal again")
    dealt = await ada.press(question, "Give it up and deal")
    assert dealt.private and "E-1" in dealt.text
