package calculator

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"trebol/assets/text"
	"trebol/engine/cards"
	"trebol/engine/notation"
	"trebol/widgets"
)

// noFigure stands where a figure is not known.
const noFigure = "–"

func (t *Tab) playerName(player int) string { return t.aboutPlayer("calculator.player", player) }

// aboutPlayer words a message that has a player's number in it.
func (t *Tab) aboutPlayer(message text.Key, player int) string {
	return t.shell.Text.With(message, text.Args{"Number": strconv.Itoa(player + 1)})
}

// firstProblem keeps a row's message short. The problems after it are counted, and show as each is mended.
func firstProblem(err error) error {
	if all, ok := errors.AsType[notation.ParseError](err); ok {
		return notation.ParseError{Problems: all.Problems[:1], More: all.More + len(all.Problems) - 1}
	}
	return err
}

// abridged returns the start of a range's text, on one line.
func abridged(content string) string {
	const most = 120
	letters := []rune(strings.Join(strings.Fields(content), " "))
	if len(letters) > most {
		return string(letters[:most]) + "…"
	}
	return string(letters)
}

func (t *Tab) sizeText(combos float64) string {
	words := t.shell.Text
	if combos == 1 {
		return words.Text("calculator.one_combo")
	}
	return words.With("calculator.range_size", text.Args{"Share": words.Percent(combos/cards.NumCombos, 1), "Combos": words.Short(combos, 1)})
}

// signed writes a number with its sign, so that a gain or a loss does not rest on colour.
func signed(words text.Translator, value float64, decimals int) string {
	switch size := words.Number(math.Abs(value), decimals); {
	case size == words.Number(0, decimals):
		return size
	case value < 0:
		return widgets.Minus + size
	default:
		return "+" + size
	}
}

func (t *Tab) meanText(m mean) string {
	if value, known := m.equity(); known {
		return t.shell.Text.Percent(value, 1)
	}
	return noFigure
}

// errorText words an error, and nil as no message.
func (t *Tab) errorText(err error) string {
	if err == nil {
		return ""
	}
	return t.shell.Text.Error(err)
}
