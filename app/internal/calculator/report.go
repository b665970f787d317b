package calculator

import (
	"fmt"
	"strings"

	"trebol/assets/text"
	"trebol/engine/cards"
	"trebol/engine/equity"
)

func (t *Tab) copyResults() {
	if !t.hasResult() {
		t.shell.Notice(t.shell.Text.Text("calculator.nothing_to_copy"))
		return
	}
	t.shell.Copy(t.report())
}

// report words the results for a chat or a forum, with the advice if that is what is on screen.
func (t *Tab) report() string {
	words, spot := t.shell.Text, t.question.spot
	var report strings.Builder
	if len(spot.Board) > 0 {
		fmt.Fprintf(&report, "%s: %s\n", words.Text("calculator.board"), cards.Format(spot.Board))
	}
	if len(spot.Dead) > 0 {
		fmt.Fprintf(&report, "%s: %s\n", words.Text("calculator.dead"), cards.Format(spot.Dead))
	}
	for player, result := range t.answer.Players {
		hands := strings.Join(strings.Fields(orRandom(t.setup.Players[player].Range)), " ")
		fmt.Fprintf(&report, "%s: %s (%s)  %s\n", t.playerName(player), words.Percent(result.Equity, 2), t.breakdownText(result), hands)
	}
	report.WriteString(t.accuracyText() + "\n")
	if given := t.answer.advice.Advice; given != nil && t.pane == decisionPane {
		fmt.Fprintf(&report, "\n%s: %s\n%s\n", t.readDecision().turn.Hand, words.Say(given), strings.Join(t.adviceLines(), "\n"))
	}
	return strings.ReplaceAll(report.String(), "\u00a0", " ")
}

func (t *Tab) shareText(key text.Key, share float64) string {
	return t.shell.Text.With(key, text.Args{"Share": t.shell.Text.Percent(share, 2)})
}

func (t *Tab) breakdownText(result equity.Player) string {
	return text.Dotted(t.shareText("calculator.win", result.Win), t.shareText("calculator.tie", result.Tie), t.marginText(result))
}

// marginText is empty for an exact result.
func (t *Tab) marginText(result equity.Player) string {
	if t.answer.Exact {
		return ""
	}
	return "±" + t.shell.Text.Percent(result.Error, 3)
}

func (t *Tab) accuracyText() string {
	if t.answer.Exact {
		return t.shell.Text.Text("calculator.exact")
	}
	var worst float64
	for _, player := range t.answer.Players {
		worst = max(worst, player.Error)
	}
	return t.shell.Text.With("calculator.sampled", text.Args{"Error": t.shell.Text.Percent(worst, 3)})
}
