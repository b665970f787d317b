package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// pokerJSON runs a command with --json. Reading into the test's own types pins the keys that scripts rely on.
func pokerJSON[Result any](term *terminal, args ...string) (result Result) {
	term.t.Helper()
	require.NoError(term.t, json.Unmarshal([]byte(term.succeed(append(args, "--json")...)), &result))
	return result
}

type scriptEquity struct {
	Exact   bool
	Seconds *float64
	Players []map[string]float64
}

func TestEquityForAScript(t *testing.T) {
	term := newTerminal(t)
	exact := pokerJSON[scriptEquity](term, "equity", "AhKh", "QsQc", "--board", "7h2h9c4d", "--dead", "3h")
	require.True(t, exact.Exact)
	require.NotNil(t, exact.Seconds)
	require.InDeltaMapValues(t, map[string]float64{"equity": 14.0 / 43, "win": 14.0 / 43, "tie": 0, "error": 0}, exact.Players[0], 1e-12)

	sample := func(threads string) scriptEquity {
		return pokerJSON[scriptEquity](term, "equity", "AA", "random", "--error", "0.001", "--seed", "4", "--threads", threads)
	}
	sampled := sample("1")
	require.False(t, sampled.Exact)
	require.InDelta(t, 0.852, sampled.Players[0]["equity"], 0.004)
	require.InDelta(t, 0.00051, sampled.Players[0]["error"], 0.00049)
	require.Equal(t, sampled.Players, sample("2").Players)
}

func TestEquityForAPerson(t *testing.T) {
	require.Regexp(t, `(?s)AhKh +46\.21.%.*QsQc +53\.79.%.*Exact`, newTerminal(t).succeed("equity", "AhKh", "QsQc"))
}

func TestPokerRefusalsAndWrongCalls(t *testing.T) {
	const turn = `{"pot": 30, "valid_actions": [{"action": "check"}]}`
	decide := []string{"decide", "--cards", "AhKh", "--position", "BTN"}
	for _, example := range []struct {
		code        int
		says, stdin string
		args        []string
	}{
		{exitRefused, "Ah is used twice", "", []string{"equity", "AhKh", "AhQd"}},
		{exitRefused, "Players 1, 2, 3", "", []string{"equity", "AA", "AA", "AA"}},
		{exitRefused, "Player 2: ", "", []string{"equity", "AA", "KZ"}},
		{exitRefused, "not 2", "", []string{"equity", "AA", "KK", "--board", "2c3c"}},
		{exitRefused, "without --exact", "", []string{"equity", "random", "random", "random", "random", "--exact"}},
		{exitWrongCall, "--help", "", []string{"equity", "AA"}},
		{exitWrongCall, "--error", "", []string{"equity", "AA", "KK", "--error", "0"}},
		{exitWrongCall, "exact", "", []string{"equity", "AA", "KK", "--error", "0.01", "--exact"}},
		{exitWrongCall, "stack", "", []string{"pushfold"}},
		{exitRefused, "stack must be", "", []string{"pushfold", "--stack", "NaN"}},
		{exitRefused, "two cards", turn, []string{"decide", "--cards", "Ah", "--position", "BTN"}},
		{exitRefused, "UTG, HJ, CO", turn, []string{"decide", "--cards", "AhKh", "--position", "left"}},
		{exitRefused, "your_turn", "", decide},
		{exitRefused, "“pot”", `{"valid_actions": [{"action": "check"}]}`, decide},
		{exitRefused, "valid_actions", `{"pot": 30}`, decide},
		{exitRefused, "include the bet", `{"pot": 30, "valid_actions": [{"action": "call", "amount": 50}]}`, decide},
		{exitRefused, "Ah is used twice", `{"pot": 30, "community_cards": ["Ah", "2c", "3d"], "valid_actions": [{"action": "check"}]}`, decide},
	} {
		term := newTerminal(t)
		term.stdin = example.stdin
		result := term.run(example.args...)
		require.Equal(t, example.code, result.code, example.args)
		require.Contains(t, result.stderr, example.says)
		require.Empty(t, result.stdout)
	}
}

func TestPushFoldWritesValidFilesThatDecideCanFollow(t *testing.T) {
	term := newTerminal(t)
	folder := filepath.Join(term.folder, "new", "charts")
	type shares struct{ Push, Call, Exploitability float64 }
	pokerJSON[shares](term, "pushfold", "--stack", "10", "--into", folder)
	solved := pokerJSON[shares](term, "pushfold", "--stack", "10", "--into", folder)
	require.InDeltaSlice(t, []float64{0.583, 0.374}, []float64{solved.Push, solved.Call}, 0.0005)
	require.Less(t, solved.Exploitability, 0.0001)
	term.succeed("range", "check", "--strict", folder)
	files, err := filepath.Glob(filepath.Join(folder, "*.md"))
	require.NoError(t, err)
	require.Len(t, files, 2, "solving again replaces the files")
	content, err := os.ReadFile(files[1])
	require.NoError(t, err)
	require.Contains(t, string(content), "\nev:")

	term.stdin = `{"pot": 30, "valid_actions": [{"action": "fold"}, {"action": "call", "amount": 10}, {"action": "raise", "min": 40, "max": 200}]}`
	require.Contains(t, term.succeed("decide", "--cards", "5h4h", "--position", "SB", "--players", "2", "--chart", files[1]), "Raise to 200\n")
}

func TestDecideAlwaysNamesAValidAction(t *testing.T) {
	const (
		fold, check, call = `{"action": "fold"}`, `{"action": "check"}`, `{"action": "call", "amount": 100}`
		unopened          = `{"pot": 30, "valid_actions": [` + fold + `, {"action": "call", "amount": 20}, {"action": "raise", "min": 40, "max": 2000}]}`
		flop              = `{"pot": 300, "community_cards": ["Kh", "9c", "Jd"], "valid_actions": [` + fold + `, `
	)
	type answer struct {
		Action string
		Amount float64
	}
	for _, example := range []struct {
		hand, seat, message string
		want                answer
	}{
		{"Ks9s", "BTN", unopened, answer{"raise", 50}},
		{"Ks9s", "UTG", "\ufeff" + unopened, answer{"fold", 0}},
		{"7s2d", "BB", `{"pot": 40, "valid_actions": [` + fold + `, ` + check + `]}`, answer{"check", 0}},
		{"7s2d", "BB", `{"pot": 40, "valid_actions": [` + fold + `, {"action": "call", "amount": 0}]}`, answer{"call", 0}},
		{"KsKd", "CO", flop + call + `, {"action": "raise", "min": 200, "max": 260}]}`, answer{"raise", 260}},
		{"KsKd", "CO", flop + call + `]}`, answer{"call", 100}},
		{"KsKd", "CO", flop + call + `, {"action": "all_in", "amount": 150}]}`, answer{"all_in", 150}},
		{"KsKd", "CO", flop + `{"action": "all_in"}]}`, answer{"all_in", 0}},
		{"KsKd", "CO", flop + check + `, {"action": "bet", "min": 20, "max": 900}]}`, answer{"bet", 200}},
		{"4s3d", "CO", flop + call + `]}`, answer{"fold", 0}},
		{"4s3d", "CO", flop + `{"action": "all_in", "amount": 10}]}`, answer{"all_in", 10}},
	} {
		term := newTerminal(t)
		term.stdin = example.message
		got := pokerJSON[struct {
			answer
			Reason string
		}](term, "decide", "--cards", example.hand, "--position", example.seat, "--players", "9")
		require.Equal(t, example.want, got.answer, example)
		require.Contains(t, got.Reason, "Equity against")
	}
}
