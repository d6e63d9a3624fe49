"""How much the table's server takes. Past any of these it refuses at once."""

MESSAGE_BYTES = 4096
SOCKETS = 5000
SOCKETS_PER_PLAYER = 8
HELLO_SECONDS = 5
HEARTBEAT_SECONDS = 30
RECHECK_SECONDS = 60  # A session can run out, or be ended by another process.
REQUESTS_PER_SECOND = 20
REQUESTS_AT_ONCE = 200
PINGS_PER_SECOND = 1  # And pongs. A browser sends only the pongs that we ask for.
PINGS_AT_ONCE = 10
UNDER_WAY = 200  # Everyone's requests together. More would only queue for the database.
REFUSALS_IN_A_ROW = 50  # Then a socket that is still too fast is closed.
# Sign-ins, from everyone together: behind a proxy, an address tells nobody apart.
LINKS_PER_SECOND = 500
LINKS_AT_ONCE = 2000
LAUNCHES_PER_SECOND = 5  # Each costs several requests to Discord.
LAUNCHES_AT_ONCE = 20
