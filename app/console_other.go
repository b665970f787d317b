//go:build !windows

package app

// attachConsole has nothing to do: outside Windows a program keeps the terminal that started it.
func attachConsole() {}
