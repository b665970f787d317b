package cli

import (
	"errors"
	"net"
	"os"
	"os/signal"
	"strconv"
	"syscall"

	"github.com/spf13/cobra"

	"trebol/app/internal/web"
	"trebol/data/club"
)

func serveCommand(env *environment) *cobra.Command {
	command := &cobra.Command{
		Use:   "serve",
		Short: "Run the club link without the window, and print its address",
		Long: "Run the club link without the window until interrupted, and print its address.\n" +
			"It is not encrypted, and is meant for the club's own network.",
		Args: cobra.NoArgs,
	}
	address := command.Flags().String("listen", net.JoinHostPort(web.Loopback, strconv.Itoa(web.DefaultPort)),
		"the address and port to serve on; port 0 takes any that is free")
	command.RunE = func(command *cobra.Command, _ []string) error {
		running, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		return env.withClub(club.Options{}, func(events *club.Club) error {
			server, err := web.Start(events, web.Options{
				Address: *address, Language: env.text.Language(), Report: func(err error) { env.remark(env.text.Error(err)) },
			})
			if malformed := (web.ListenError{Address: *address}); errors.Is(err, malformed) {
				return wrongCall(err)
			} else if err != nil {
				return err
			}
			env.remark(env.text.Text("link.serving") + " " + env.text.Text("link.unencrypted"))
			env.print(server.URL())
			<-running.Done()
			return server.Close()
		})
	}
	return command
}
