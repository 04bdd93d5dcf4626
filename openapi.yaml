# Generated from the code by `make openapi`.
openapi: 3.1.0
info:
  description: |
    A play-money casino: a lobby of games, one wallet, and hands that can be proved afterwards.

    - Send `Authorization: Bearer TOKEN`. A player gets a token by signing up, and staff get theirs from
      `casino staff add`.
    - Amounts are whole coins. Cards are rank then suit (`As`, `Td`). Seats count from 0, clockwise.
      Times are RFC 3339 in UTC, with milliseconds. Ids are opaque.
    - **Clients ignore fields, event types, games and error codes that they do not know**, and allow
      for a new value in any enumeration that lists `UnknownValue`. Later releases add them. The server,
      for its part, refuses fields and query parameters that it does not know.
    - Every error is `application/problem+json` with a stable `code`, and changes nothing. Its `type`
      is the address of an explanation.
    - Each error answer of a route lists the codes that the route can give with that status.
    - Any authenticated POST may carry `Idempotency-Key`. For 24 hours the same caller, key, path and
      body get the first successful answer again, and change nothing.
    - Every action quotes the hand's `turn`. Any legal action but a raise may be posted back as it was
      offered, with `turn` added.
    - A POST to `/rooms/{id}/…` that carries `Prefer: return=minimal` answers just `{"cursor": N}` in
      place of the room. That suits a client that follows the room on `/v1/stream`.

    The spec is served at `/openapi.json` and `/openapi.yaml`, and shown at `/docs`. Add `?for=player`,
    `?for=auditor` or `?for=operator` to any of them for only that user's routes.

    To try it as a player, execute `signUp` and paste its `token` into Authorize, under `player`.
    Examples work as they stand, except where they ask you to paste an id or a `turn` of your own.
    `signIn` needs that sign-up first, and Quick Match needs `changeProfile` first, to say that you are
    an adult.
  title: Casino tables
  version: 2.0.0
servers:
- url: /
tags:
- name: Lobby
  description: The games on offer and their rules, who is playing them, and the public tables.
- name: Clubs
  description: Lasting groups of players, with their members, tables, past nights and seasons.
- name: Players
  description: Signing up and in, and a player's own profile, breaks, blocks and erasure.
- name: Wallet
  description: 'A player''s coins: the balance, the statement and the daily gift.'
- name: Stream
  description: One connection that brings the news of a player's rooms and wallet.
- name: Texas Hold'em
  description: 'No-limit poker with friends or computers: a match, a cash game or a tournament. Players
    meet in a room, by an invite or by Quick Match.'
- name: Caribbean Stud
  description: Your five cards against the dealer's. See one of theirs, then bet or fold. One player plays
    each hand against the house.
- name: History
  description: A player's finished hands and matches, their statistics, and a copy of their data.
- name: Signed log
  description: The key, checkpoints and receipts that prove that no record has been changed.
- name: Audit
  description: Search, export and reconcile every hand. Takes an auditor's or an operator's token.
- name: Operator
  description: Watch the casino, void hands, close rooms, switch games, manage accounts, grant coins and
    invite people.
- name: Sandbox
  description: Stack decks, set wallets and move the clock, to test a client. Only a casino started with
    `--sandbox` has these routes, and any other answers 404.
paths:
  /v1/games:
    get:
      operationId: listGames
      tags: [Lobby]
      summary: The games on offer, with how to play and their rules as data.
      security: []
      parameters:
      - $ref: '#/components/parameters/Cursor'
      - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
              examples:
                example:
                  $ref: '#/components/examples/listGames'
        '400':
          $ref: '#/components/responses/Unreadable'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/{game}:
    get:
      operationId: getGame
      tags: [Lobby]
      summary: One game's entry in the lobby.
      security: []
      parameters:
      - name: game
        in: path
        description: A game's `id`, from the lobby.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: true
        example: caribbean-stud
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                example:
                  $ref: '#/components/examples/getGame'
        '400':
          $ref: '#/components/responses/Unreadable'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/lobby:
    get:
      operationId: getLobby
      tags: [Lobby]
      summary: Who is playing what, the house's tables, listed rooms, and your clubs' tables.
      description: A token is optional. Without a player's, nobody is named.
      security:
      - player: []
      - {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Lobby'
              examples:
                example:
                  $ref: '#/components/examples/getLobby'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/lobby/tables:
    get:
      operationId: listLobbyTables
      tags: [Lobby]
      summary: 'All the listed rooms: those with a free seat first, and then those with the most people.'
      description: A token is optional. Without a player's, nobody is named. A room moves in this order
        as people come and go, so it may be on two pages, or on none.
      security:
      - player: []
      - {}
      parameters:
      - in: query
        name: cursor
        description: A page's `next`.
        schema:
          type: string
          pattern: ^[0-9]{1,4}-[A-Za-z0-9_-]{1,64}$
        required: false
      - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LobbyTablePage'
              examples:
                example:
                  $ref: '#/components/examples/listLobbyTables'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/clubs/{id}/tables:
    get:
      operationId: listClubTables
      tags: [Clubs]
      summary: A club's open tables, in the lobby's order. Only its members can read them.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/ClubId'
      - in: query
        name: cursor
        description: A page's `next`.
        schema:
          type: string
          pattern: ^[0-9]{1,4}-[A-Za-z0-9_-]{1,64}$
        required: false
      - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LobbyTablePage'
              examples:
                example:
                  $ref: '#/components/examples/listClubTables'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/players:
    post:
      operationId: signUp
      tags: [Players]
      summary: Sign up, as a guest or with a password, and get the welcome coins.
      description: For an hour, the same `Idempotency-Key` and body get the same player and a working
        token, unless the password has changed or a recovery code has been used. So make the key random,
        and keep it secret. One that cannot hold 120 random bits, as a UUID or a ULID does, is refused.
        Such a retry works even if the first try spent the invite.
      security: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignUp'
            example:
              name: Player One
              password: a long passphrase
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              examples:
                example:
                  $ref: '#/components/examples/signUp'
        '400':
          $ref: '#/components/responses/Unreadable'
        '403':
          $ref: '#/components/responses/InviteRequired'
        '409':
          $ref: '#/components/responses/NameTaken'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/tokens:
    post:
      operationId: signIn
      tags: [Players]
      summary: Sign in on another device.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignIn'
            example:
              name: Player One
              password: a long passphrase
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              examples:
                example:
                  $ref: '#/components/examples/signIn'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/WrongCredentials'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/recoveries:
    post:
      operationId: recoverAccount
      tags: [Players]
      summary: Sign in with a recovery code, which signs every other device out.
      description: An operator's code also removes the old password, as does each code of that account's
        after it. Send a random, secret `Idempotency-Key`, such as a UUID. If the answer is lost, for
        an hour the same key and body get the same next code and a working token.
      security: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RecoveryRequest'
            example:
              name: Player Three
              code: PASTE YOUR RECOVERY code HERE
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Recovered'
              examples:
                example:
                  $ref: '#/components/examples/recoverAccount'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/WrongCredentials'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/tokens/current:
    delete:
      operationId: signOut
      tags: [Players]
      summary: Sign out. The token's waiting requests and downloads end. Other devices stay signed in.
      security:
      - player: []
      responses:
        '204':
          description: Done
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me:
    get:
      operationId: getProfile
      tags: [Players]
      summary: Your details, and what you have to resume.
      security:
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
              examples:
                example:
                  $ref: '#/components/examples/getProfile'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      operationId: changeProfile
      tags: [Players]
      summary: Set a password, change your name or avatar, or confirm that you are an adult.
      security:
      - player: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProfileChange'
            example:
              adult: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
              examples:
                example:
                  $ref: '#/components/examples/changeProfile'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ForbiddenOrPasswordRequiredOrSuspended'
        '409':
          $ref: '#/components/responses/NameTakenOrRenameTooSoon'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/recovery-code:
    post:
      operationId: makeRecoveryCode
      tags: [Players]
      summary: Make a recovery code, in place of any before it.
      description: No answer with a code is remembered. For an hour, the same `Idempotency-Key` gets the
        same code if it can hold 120 random bits; a shorter one gets a new code each time.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OwnersRequest'
            example:
              current_password: a long passphrase
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecoveryCode'
              examples:
                example:
                  $ref: '#/components/examples/makeRecoveryCode'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ForbiddenOrPasswordRequired'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/break:
    post:
      operationId: takeBreak
      tags: [Players]
      summary: Take a break. Until it ends you can start no hand, join no room and take no ticket.
      description: What is running finishes. You leave any lobby, and your tickets are cancelled. The
        example's time is past, so that trying it cannot begin one.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BreakRequest'
            example:
              until: '2000-01-01T00:00:00Z'
              current_password: a long passphrase
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
              examples:
                example:
                  $ref: '#/components/examples/takeBreak'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ForbiddenOrPasswordRequired'
        '409':
          $ref: '#/components/responses/LongerBreak'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/erasure:
    post:
      operationId: eraseAccount
      tags: [Players]
      summary: Erase your account, for good. Your coins go back to the house, and your name is free.
      description: Your token goes too, so a retry gets 401.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OwnersRequest'
            example:
              current_password: a long passphrase
      responses:
        '204':
          description: Done
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ForbiddenOrPasswordRequired'
        '409':
          $ref: '#/components/responses/CoinsCommitted'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/blocks:
    get:
      operationId: listBlocks
      tags: [Players]
      summary: The players whom you have blocked, latest first.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/Cursor'
      - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlockedPlayerPage'
              examples:
                example:
                  $ref: '#/components/examples/listBlocks'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/blocks/{player_id}:
    put:
      operationId: blockPlayer
      tags: [Players]
      summary: Never be seated with this player again.
      description: They are not told. A running match goes on; if you share a lobby, you leave it.
      security:
      - player: []
      parameters:
      - name: player_id
        in: path
        description: Paste the other player's `id`, from a room's `seats` or your list of blocks.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: true
      responses:
        '204':
          description: Done
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      operationId: unblockPlayer
      tags: [Players]
      summary: Lift your block on a player.
      security:
      - player: []
      parameters:
      - name: player_id
        in: path
        description: Paste the other player's `id`, from a room's `seats` or your list of blocks.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: true
      responses:
        '204':
          description: Done
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/wallet:
    get:
      operationId: getWallet
      tags: [Wallet]
      summary: Your coins, for every game, with the entries after a cursor.
      description: With `wait` it answers as soon as there is one, the gift falls due or `active` changes.
      security:
      - player: []
      parameters:
      - in: query
        name: after
        description: A wallet's `cursor`.
        schema:
          type: string
          pattern: ^[0-9]{1,18}$
        required: false
      - in: query
        name: state
        description: A wallet's `state`. If it has changed since, do not wait.
        schema:
          type: string
          pattern: ^[0-9a-fA-F]{16}$
        required: false
      - in: query
        name: wait
        description: 'With `after`: seconds to wait for news before answering without any.'
        schema:
          type: number
          minimum: 0.0
          maximum: 25.0
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Wallet'
              examples:
                example:
                  $ref: '#/components/examples/getWallet'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/wallet/entries:
    get:
      operationId: listWalletEntries
      tags: [Wallet]
      summary: Your statement, newest first.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/Cursor'
      - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WalletEntryPage'
              examples:
                example:
                  $ref: '#/components/examples/listWalletEntries'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/wallet/gifts:
    post:
      operationId: claimGift
      tags: [Wallet]
      summary: Claim the gift, at once and then every 24 hours.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Wallet'
              examples:
                example:
                  $ref: '#/components/examples/claimGift'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '409':
          $ref: '#/components/responses/GiftNotDue'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/notices:
    get:
      operationId: listNotices
      tags: [Players]
      summary: What happened to you without your asking, and you have not yet seen, oldest first.
      description: A notice waits for 30 days, and only the latest 100 wait. One that grows, as `played_for_you`
        does, is replaced by another with a new `id`.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/Cursor'
      - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NoticePage'
              examples:
                example:
                  $ref: '#/components/examples/listNotices'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/notices/{notice_id}/seen:
    post:
      operationId: markNoticeSeen
      tags: [Players]
      summary: Mark a notice as seen, on all your devices.
      description: Doing it again is harmless. One that has been replaced or deleted is `not_found`.
      security:
      - player: []
      parameters:
      - name: notice_id
        in: path
        description: Paste a notice's `id`, from your list of notices.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: true
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '204':
          description: Done
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/stream:
    get:
      operationId: followStream
      tags: [Stream]
      summary: Follow rooms, tournaments, your wallet, your notices and the lobby, as server-sent events.
      description: 'It begins with how each subject stands, and may end at any time. Connect again at
        once, which shows a room that you are present. Send the last message''s `id` as `Last-Event-ID`:
        you miss nothing, or the data says `resync`. If a subject cannot be read, the refusal names it
        as `subject`.'
      security:
      - player: []
      parameters:
      - in: query
        name: follow
        description: Any of `room:ID`, `tournament:ID`, `entry:ID`, `wallet`, `notices`, `lobby`, `games`,
          joined by commas.
        schema:
          type: string
          pattern: ^(room:[A-Za-z0-9_-]{1,64}|tournament:[A-Za-z0-9_-]{1,64}|entry:[A-Za-z0-9_-]{1,64}|wallet|notices|lobby|games)(,(room:[A-Za-z0-9_-]{1,64}|tournament:[A-Za-z0-9_-]{1,64}|entry:[A-Za-z0-9_-]{1,64}|wallet|notices|lobby|games)){0,7}$
          examples: [wallet]
        required: true
        example: wallet
      - in: query
        name: heartbeat
        description: After this many seconds with nothing to send, send a comment.
        schema:
          type: number
          default: 15.0
          minimum: 2.0
          maximum: 30.0
        required: false
      - name: Last-Event-ID
        in: header
        description: 'A message''s `id`: cursors to go on from, such as `room:ID=12,wallet=345`.'
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            text/event-stream:
              schema:
                type: string
                description: A message's `event` is the part of its subject before any colon. Its `data`
                  is what that subject's GET would answer, with the events or entries that are new. `notices`
                  always has all the unseen ones. `games` has just the `id` and `enabled` of the lobby's
                  `games`, for a client that needs no more. Likewise `entry:ID` is a tournament without
                  its lists, as its `entries/mine` gives it.
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/rooms:
    post:
      operationId: createHoldemRoom
      tags:
      - Texas Hold'em
      summary: Create a room, and take its first seat. It is private unless it is `listed`.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HoldemNewRoom'
            example:
              seats: 2
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HoldemRoom'
              examples:
                example:
                  $ref: '#/components/examples/createHoldemRoom'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/CreateHoldemRoomForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/AlreadySeatedOrTooManyGamesLeftOrTooManyTables'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/invites/{code}:
    get:
      operationId: previewHoldemInvite
      tags:
      - Texas Hold'em
      summary: See who is in a room, and its terms, before you join it or watch.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/InviteCode'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invite'
              examples:
                example:
                  $ref: '#/components/examples/previewHoldemInvite'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/RoomUnavailable'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: joinHoldemRoom
      tags:
      - Texas Hold'em
      summary: Take a seat by invite. If you have one there already, this just gives the room.
      description: A cash game can be joined while it runs. Then buy in.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/InviteCode'
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HoldemRoom'
              examples:
                example:
                  $ref: '#/components/examples/joinHoldemRoom'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/JoinHoldemRoomForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/RoomUnavailableOrAlreadySeatedOrTooManyGamesLeft'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/invites/{code}/watch:
    post:
      operationId: watchHoldemRoom
      tags:
      - Texas Hold'em
      summary: Watch by invite, if the terms allow it. Then read the room as its members do.
      description: After 60 seconds without a read you drop out, and the room answers 404 until you ask
        again.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/InviteCode'
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HoldemRoom'
              examples:
                example:
                  $ref: '#/components/examples/watchHoldemRoom'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ForbiddenOrAdultsOnly'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/RoomUnavailable'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/rooms/{id}/join:
    post:
      operationId: joinHoldemTable
      tags:
      - Texas Hold'em
      summary: Take a seat with no invite, in a listed room or at a table of your club.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/RoomId'
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HoldemRoom'
              examples:
                example:
                  $ref: '#/components/examples/joinHoldemTable'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/JoinHoldemTableForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/RoomUnavailableOrAlreadySeatedOrTooManyGamesLeft'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/rooms/{id}/watch:
    post:
      operationId: watchHoldemTable
      tags:
      - Texas Hold'em
      summary: Watch a listed room or a table of your club, with no invite, if its terms allow it.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/RoomId'
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HoldemRoom'
              examples:
                example:
                  $ref: '#/components/examples/watchHoldemTable'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ForbiddenOrAdultsOnly'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/RoomUnavailable'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/rooms/{id}:
    get:
      operationId: getHoldemRoom
      tags:
      - Texas Hold'em
      summary: The room, with the events after a cursor.
      description: With `wait` it answers as soon as there is one, or a member falls silent or comes back.
        Asking also shows that you are present.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/RoomId'
      - $ref: '#/components/parameters/After'
      - in: query
        name: wait
        description: 'With `after`: seconds to wait for an event before answering without one.'
        schema:
          type: number
          minimum: 0.0
          maximum: 25.0
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HoldemRoom'
              examples:
                example:
                  $ref: '#/components/examples/getHoldemRoom'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/rooms/{id}/ready:
    post:
      operationId: setHoldemReady
      tags:
      - Texas Hold'em
      summary: Agree to the buy-in, or take that back. Ready lapses after 60 seconds of silence.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/RoomId'
      - $ref: '#/components/parameters/After'
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Ready'
            example:
              ready: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HoldemRoom'
              examples:
                example:
                  $ref: '#/components/examples/setHoldemReady'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ForbiddenOrSuspendedOrOnBreak'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/NotInLobbyOrStaleCommitment'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/rooms/{id}/start:
    post:
      operationId: startHoldemMatch
      tags:
      - Texas Hold'em
      summary: As a host, charge everyone's buy-in and deal. Computers take any empty seats.
      description: Any member may start if the room has no creator, or a silent one, who is then unseated.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/RoomId'
      - $ref: '#/components/parameters/After'
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HoldemRoom'
              examples:
                example:
                  $ref: '#/components/examples/startHoldemMatch'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/StartHoldemMatchForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/StartHoldemMatchConflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/rooms/{id}/actions:
    post:
      operationId: actInHoldemRoom
      tags:
      - Texas Hold'em
      summary: Play one of the hand's `legal_actions`.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/RoomId'
      - $ref: '#/components/parameters/After'
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HoldemAction'
            example:
              turn: PASTE THE HAND'S turn HERE
              type: fold
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HoldemRoom'
              examples:
                example:
                  $ref: '#/components/examples/actInHoldemRoom'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ForbiddenOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/ActInHoldemRoomConflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/rooms/{id}/next-hand:
    post:
      operationId: chooseHoldemNextHand
      tags:
      - Texas Hold'em
      summary: Say that you have seen the result. The table goes on when all present have.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/RoomId'
      - $ref: '#/components/parameters/After'
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NextHand'
            example: {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HoldemRoom'
              examples:
                example:
                  $ref: '#/components/examples/chooseHoldemNextHand'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ForbiddenOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/NotInReviewOrStaleCommitment'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/rooms/{id}/away:
    post:
      operationId: stepAwayFromHoldemRoom
      tags:
      - Texas Hold'em
      summary: Step away until you reclaim your seat.
      description: In a match a computer plays for you, in a tournament you check or fold, and at a cash
        table you sit out.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/RoomId'
      - $ref: '#/components/parameters/After'
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Away'
            example: {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HoldemRoom'
              examples:
                example:
                  $ref: '#/components/examples/stepAwayFromHoldemRoom'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/NotInMatch'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/rooms/{id}/reclaim:
    post:
      operationId: reclaimHoldemSeat
      tags:
      - Texas Hold'em
      summary: Come back, or take back `after_hand`. A running turn keeps its deadline.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/RoomId'
      - $ref: '#/components/parameters/After'
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reclaim'
            example: {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HoldemRoom'
              examples:
                example:
                  $ref: '#/components/examples/reclaimHoldemSeat'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ForbiddenOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/rooms/{id}/reactions:
    post:
      operationId: reactInHoldemRoom
      tags:
      - Texas Hold'em
      summary: 'Send a preset reaction in a private room: at most five in ten seconds.'
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/RoomId'
      - $ref: '#/components/parameters/After'
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Reaction'
            example:
              reaction: good_luck
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HoldemRoom'
              examples:
                example:
                  $ref: '#/components/examples/reactInHoldemRoom'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ForbiddenOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/NoReactions'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/rooms/{id}/leave:
    post:
      operationId: leaveHoldemRoom
      tags:
      - Texas Hold'em
      summary: Leave. With chips in a match or a tournament, you are absent, and paid when it settles.
      description: 'You can reclaim the seat until you take another seat or a ticket. At a cash table
        you are cashed out: at once, or else when the hand that you are still in ends.'
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/RoomId'
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '204':
          description: Done
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/rooms/{id}/members/{player_id}:
    delete:
      operationId: removeHoldemMember
      tags:
      - Texas Hold'em
      summary: As a host, remove a member or a watcher. The invite changes.
      description: A member can be removed from the lobby, or from a cash game. There they play out the
        open hand, are cashed out, and cannot come back. In the lobby, while the creator is silent, any
        member may remove a silent one, and the invite stays.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/RoomId'
      - name: player_id
        in: path
        description: Paste a member's `player.id`, from the room's `seats` or the club's members.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: true
      responses:
        '204':
          description: Done
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/RemoveHoldemMemberForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/NotInLobby'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/rooms/{id}/close:
    post:
      operationId: closeHoldemTable
      tags:
      - Texas Hold'em
      summary: As an organiser, close a table of your club at which no game is running.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/RoomId'
      - $ref: '#/components/parameters/After'
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HoldemRoom'
              examples:
                example:
                  $ref: '#/components/examples/closeHoldemTable'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ForbiddenOrSuspendedOrOrganiserOnly'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/NotInLobby'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/house-tables/{id}/seat:
    post:
      operationId: sitAtHoldemHouseTable
      tags:
      - Texas Hold'em
      summary: Sit down and buy in at one of the lobby's `house_tables`.
      description: You get the table of those stakes that has the most people, a free seat and no block.
        If there is none, one opens and deals at once, with computers in the other seats.
      security:
      - player: []
      parameters:
      - name: id
        in: path
        description: Paste the `id` of one of the lobby's `house_tables`.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: true
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HouseSeat'
            example:
              amount: 1000
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HoldemRoom'
              examples:
                example:
                  $ref: '#/components/examples/sitAtHoldemHouseTable'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/SitAtHoldemHouseTableForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/SitAtHoldemHouseTableConflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/rooms/{id}/buy-in:
    post:
      operationId: buyIntoHoldemRoom
      tags:
      - Texas Hold'em
      summary: Buy chips at a cash table, or top up. They play from the next deal.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/RoomId'
      - $ref: '#/components/parameters/After'
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BuyIn'
            example:
              amount: 600
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HoldemRoom'
              examples:
                example:
                  $ref: '#/components/examples/buyIntoHoldemRoom'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ForbiddenOrSuspendedOrOnBreak'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/BuyIntoHoldemRoomConflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/rooms/{id}/end:
    post:
      operationId: endHoldemCashGame
      tags:
      - Texas Hold'em
      summary: As a host, end the cash game after the open hand. Everyone is cashed out.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/RoomId'
      - $ref: '#/components/parameters/After'
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HoldemRoom'
              examples:
                example:
                  $ref: '#/components/examples/endHoldemCashGame'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ForbiddenOrSuspendedOrCreatorOnly'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/NoCashGame'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/rooms/{id}/pause:
    post:
      operationId: pauseHoldemRoom
      tags:
      - Texas Hold'em
      summary: As a host, pause a cash game or a tournament after the hand, for an hour in all.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/RoomId'
      - $ref: '#/components/parameters/After'
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HoldemRoom'
              examples:
                example:
                  $ref: '#/components/examples/pauseHoldemRoom'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ForbiddenOrSuspendedOrCreatorOnly'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/CannotPause'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/rooms/{id}/resume:
    post:
      operationId: resumeHoldemRoom
      tags:
      - Texas Hold'em
      summary: As a host, end a pause. Play goes on in a minute, or once all choose Next hand.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/RoomId'
      - $ref: '#/components/parameters/After'
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HoldemRoom'
              examples:
                example:
                  $ref: '#/components/examples/resumeHoldemRoom'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ForbiddenOrSuspendedOrCreatorOnly'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/CannotPause'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/quick-match:
    post:
      operationId: takeHoldemTicket
      tags:
      - Texas Hold'em
      summary: 'Queue for a public match. This counts as Ready: the buy-in is charged when it starts.'
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ticket'
              examples:
                example:
                  $ref: '#/components/examples/takeHoldemTicket'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/TakeHoldemTicketForbidden'
        '409':
          $ref: '#/components/responses/TakeHoldemTicketConflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    get:
      operationId: getHoldemTicket
      tags:
      - Texas Hold'em
      summary: Your latest ticket.
      description: Keep a request waiting, or ask every few seconds. A ticket is dropped after 30 seconds
        of silence, or if its group starts when it has been silent for most of the search.
      security:
      - player: []
      parameters:
      - in: query
        name: wait
        description: Seconds to wait for the search to end before answering anyway.
        schema:
          type: number
          minimum: 0.0
          maximum: 25.0
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ticket'
              examples:
                example:
                  $ref: '#/components/examples/getHoldemTicket'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      operationId: cancelHoldemTicket
      tags:
      - Texas Hold'em
      summary: Cancel your ticket. This wins until the buy-in is charged.
      security:
      - player: []
      responses:
        '204':
          description: Done
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '409':
          $ref: '#/components/responses/MatchStarted'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/tournaments:
    post:
      operationId: scheduleHoldemTournament
      tags:
      - Texas Hold'em
      summary: Schedule a tournament of up to 500, as its organiser. You need not play in it.
      description: You can have 10 to come and a club 20, and you can schedule 30 in a day.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HoldemNewTournament'
            example:
              name: Friday night
              table_size: 6
              terms:
                buy_in: 100
                level_minutes: 10
                late_levels: 3
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                example:
                  $ref: '#/components/examples/scheduleHoldemTournament'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ScheduleHoldemTournamentForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/GameDisabledOrTooManyTournaments'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/tournaments/{id}:
    get:
      operationId: getHoldemTournament
      tags:
      - Texas Hold'em
      summary: A tournament, with its tables and its standings.
      description: It answers 404 to anyone but its organiser, its entrants, its club and those who give
        its invite.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/TournamentId'
      - in: query
        name: invite_code
        description: Unless it is your club's, or you know it already.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                example:
                  $ref: '#/components/examples/getHoldemTournament'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/tournament-invites/{code}:
    get:
      operationId: previewHoldemTournament
      tags:
      - Texas Hold'em
      summary: The tournament that an invite is to.
      description: A weekly one keeps its invite. That leads to the one in play for as long as you can
        enter it or are in it, and then to next week's.
      security:
      - player: []
      parameters:
      - name: code
        in: path
        description: Paste a tournament's `invite_code`, which its entrants can see.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                example:
                  $ref: '#/components/examples/previewHoldemTournament'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/tournaments/{id}/entries:
    post:
      operationId: enterHoldemTournament
      tags:
      - Texas Hold'em
      summary: Enter, enter late or enter again, which commits the buy-in.
      description: Once it has started you are seated at once, at `your_room_id`.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/TournamentId'
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Invited'
            example: {}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                example:
                  $ref: '#/components/examples/enterHoldemTournament'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ForbiddenOrSuspendedOrOnBreak'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/EnterHoldemTournamentConflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/tournaments/{id}/entries/mine:
    get:
      operationId: getMyHoldemEntry
      tags:
      - Texas Hold'em
      summary: The tournament and your part in it, without its tables and its standings.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/TournamentId'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentEntry'
              examples:
                example:
                  $ref: '#/components/examples/getMyHoldemEntry'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      operationId: withdrawFromHoldemTournament
      tags:
      - Texas Hold'em
      summary: Withdraw before the start, and get the buy-in back.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/TournamentId'
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '204':
          description: Done
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/NotRegistering'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/tournaments/{id}/start:
    post:
      operationId: startHoldemTournament
      tags:
      - Texas Hold'em
      summary: As an organiser, draw the seats and deal now, even if it is scheduled for later.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/TournamentId'
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                example:
                  $ref: '#/components/examples/startHoldemTournament'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ForbiddenOrSuspendedOrOrganiserOnly'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/NotRegisteringOrGameDisabledOrTooFewPlayers'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/tournaments/{id}/pause:
    post:
      operationId: pauseHoldemTournament
      tags:
      - Texas Hold'em
      summary: As an organiser, stop the clock, for an hour in all. The open hands are finished.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/TournamentId'
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                example:
                  $ref: '#/components/examples/pauseHoldemTournament'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ForbiddenOrSuspendedOrOrganiserOnly'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/CannotPause'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/tournaments/{id}/resume:
    post:
      operationId: resumeHoldemTournament
      tags:
      - Texas Hold'em
      summary: As an organiser, end a pause. Play goes on in a minute, or once all choose Next hand.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/TournamentId'
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                example:
                  $ref: '#/components/examples/resumeHoldemTournament'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ForbiddenOrSuspendedOrOrganiserOnly'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/CannotPause'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/tournaments/{id}/cancel:
    post:
      operationId: cancelHoldemTournament
      tags:
      - Texas Hold'em
      summary: As an organiser, cancel it. Before the start, every buy-in goes back.
      description: In play its open hands are voided. Everyone keeps the prize that they had reached,
        and the rest goes by chips. An organiser who has entered cannot do that.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/TournamentId'
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Cancellation'
            example: {}
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                example:
                  $ref: '#/components/examples/cancelHoldemTournament'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ForbiddenOrSuspendedOrOrganiserOnly'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/OrganiserEnteredOrTournamentOver'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/tournaments/{id}/draws:
    get:
      operationId: listHoldemSeatDraws
      tags:
      - Texas Hold'em
      summary: Each draw of its seats so far, with the secret that it was made from.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/TournamentId'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeatDrawings'
              examples:
                example:
                  $ref: '#/components/examples/listHoldemSeatDraws'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/tournaments/{id}/calendar:
    get:
      operationId: getHoldemTournamentCalendar
      tags:
      - Texas Hold'em
      summary: Its start and its likely length, to add to a calendar.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/TournamentId'
      - in: query
        name: invite_code
        description: Unless it is your club's, or you know it already.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: false
      responses:
        '200':
          description: OK
          headers:
            Content-Disposition:
              description: A file name.
              required: true
              schema:
                type: string
          content:
            text/calendar:
              schema:
                type: string
                description: An iCalendar file with one event, and a reminder.
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/NoStartTime'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/tournament-presets:
    get:
      operationId: listHoldemTournamentPresets
      tags:
      - Texas Hold'em
      summary: Terms to start from, each with an estimate of how long the night would last.
      security:
      - player: []
      parameters:
      - in: query
        name: entrants
        description: How many you expect.
        schema:
          type: integer
          default: 25
          minimum: 2
          maximum: 500
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPresets'
              examples:
                example:
                  $ref: '#/components/examples/listHoldemTournamentPresets'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/holdem/tournament-plans:
    post:
      operationId: planHoldemTournament
      tags:
      - Texas Hold'em
      summary: Check some terms, and see their levels, prizes and likely length. Nothing is kept.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HoldemPlannedTournament'
            example:
              entrants: 6
              terms:
                buy_in: 100
                level_minutes: 10
                late_levels: 3
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPlan'
              examples:
                example:
                  $ref: '#/components/examples/planHoldemTournament'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/caribbean-stud/next-deal:
    get:
      operationId: getCaribbeanStudNextDeal
      tags:
      - Caribbean Stud
      summary: The commitment to your next deck. It stays the same until that hand is dealt.
      security:
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NextDeal'
              examples:
                example:
                  $ref: '#/components/examples/getCaribbeanStudNextDeal'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/caribbean-stud/hands:
    post:
      operationId: dealCaribbeanStudHand
      tags:
      - Caribbean Stud
      summary: Commit your stake and deal a hand.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CaribbeanStudDeal'
            example:
              ante: 100
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CaribbeanStudHand'
              examples:
                example:
                  $ref: '#/components/examples/dealCaribbeanStudHand'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ForbiddenOrSuspendedOrOnBreak'
        '409':
          $ref: '#/components/responses/DealCaribbeanStudHandConflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/caribbean-stud/hands/{id}:
    get:
      operationId: getCaribbeanStudHand
      tags:
      - Caribbean Stud
      summary: One of your hands, open or finished. An open one has no timer.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/HandId'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CaribbeanStudHand'
              examples:
                example:
                  $ref: '#/components/examples/getCaribbeanStudHand'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/caribbean-stud/hands/{id}/actions:
    post:
      operationId: actInCaribbeanStudHand
      tags:
      - Caribbean Stud
      summary: Play one of the hand's `legal_actions`.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/HandId'
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CaribbeanStudAction'
            example:
              turn: PASTE THE HAND'S turn HERE
              type: bet
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CaribbeanStudHand'
              examples:
                example:
                  $ref: '#/components/examples/actInCaribbeanStudHand'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ForbiddenOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/StaleTurnOrIllegalAction'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/games/caribbean-stud/hands/{id}/advice:
    get:
      operationId: getCaribbeanStudAdvice
      tags:
      - Caribbean Stud
      summary: The best play in an open hand, from only the cards that you can see.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/HandId'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CaribbeanStudAdvice'
              examples:
                example:
                  $ref: '#/components/examples/getCaribbeanStudAdvice'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/HandFinished'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/UnavailableOrAdviceUnavailable'
  /v1/clubs:
    post:
      operationId: foundClub
      tags: [Clubs]
      summary: Found a club, as its owner. You need a password.
      description: You can own 5 clubs, be in 20, and found 10 in a day. A retry answers 404 if you are
        no longer in the club.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewClub'
            example:
              name: Friday Night
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
              examples:
                example:
                  $ref: '#/components/examples/foundClub'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ForbiddenOrPasswordNeededOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/NameTakenOrTooManyClubs'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/clubs:
    get:
      operationId: listMyClubs
      tags: [Clubs]
      summary: Your clubs, with the one that you joined last first.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/Cursor'
      - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubPage'
              examples:
                example:
                  $ref: '#/components/examples/listMyClubs'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/clubs/{id}:
    get:
      operationId: getClub
      tags: [Clubs]
      summary: A club of yours. Like all its routes, it answers 404 to anyone who is not a member.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/ClubId'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
              examples:
                example:
                  $ref: '#/components/examples/getClub'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/clubs/{id}/members:
    get:
      operationId: listClubMembers
      tags: [Clubs]
      summary: Its owner, its organisers and then the rest, each with the longest-standing first.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/ClubId'
      - $ref: '#/components/parameters/Cursor'
      - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubMemberPage'
              examples:
                example:
                  $ref: '#/components/examples/listClubMembers'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/clubs/{id}/nights:
    get:
      operationId: listClubNights
      tags: [Clubs]
      summary: The games that have finished at its tables, newest first, with standings and ledgers.
      description: Your `net` is 0 in one that you did not play.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/ClubId'
      - in: query
        name: cursor
        description: A page's `next`.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: false
      - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PastMatchPage'
              examples:
                example:
                  $ref: '#/components/examples/listClubNights'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/clubs/{id}/leave:
    post:
      operationId: leaveClub
      tags: [Clubs]
      summary: Leave a club. You keep any seat that you have at its tables.
      description: An owner is succeeded by the longest-standing organiser, or else member. If nobody
        is left, the club closes.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/ClubId'
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '204':
          description: Done
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/clubs/{id}/members/{player_id}:
    delete:
      operationId: removeClubMember
      tags: [Clubs]
      summary: Remove a member from the club and its tables, which also replaces the invite.
      description: Organisers can remove members, and the owner can remove organisers too.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/ClubId'
      - name: player_id
        in: path
        description: Paste a member's `player.id`, from the room's `seats` or the club's members.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: true
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
              examples:
                example:
                  $ref: '#/components/examples/removeClubMember'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/RemoveClubMemberForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/clubs/{id}/members/{player_id}/role:
    put:
      operationId: setClubRole
      tags: [Clubs]
      summary: As the owner, make or unmake an organiser, or hand the club on.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/ClubId'
      - name: player_id
        in: path
        description: Paste a member's `player.id`, from the room's `seats` or the club's members.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: true
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoleChange'
            example:
              role: organiser
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
              examples:
                example:
                  $ref: '#/components/examples/setClubRole'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ForbiddenOrOwnerOnlyOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/TooManyClubs'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/clubs/{id}/invite:
    post:
      operationId: replaceClubInvite
      tags: [Clubs]
      summary: As an organiser, replace the invite. The old one stops working, and its members stay.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/ClubId'
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
              examples:
                example:
                  $ref: '#/components/examples/replaceClubInvite'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ForbiddenOrOrganiserOnlyOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/club-invites/{code}:
    get:
      operationId: getClubInvite
      tags: [Clubs]
      summary: Which club an invite is to. It names no player. One that has been replaced answers 404.
      security: []
      parameters:
      - name: code
        in: path
        description: Paste a club's `invite_code`, which its members can see.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubInvite'
              examples:
                example:
                  $ref: '#/components/examples/getClubInvite'
        '400':
          $ref: '#/components/responses/Unreadable'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: joinClub
      tags: [Clubs]
      summary: Join a club by its invite. If you are a member already, you just get the club.
      security:
      - player: []
      parameters:
      - name: code
        in: path
        description: Paste a club's `invite_code`, which its members can see.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: true
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
              examples:
                example:
                  $ref: '#/components/examples/joinClub'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ForbiddenOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/ClubFullOrTooManyClubs'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/clubs/{id}/seasons:
    post:
      operationId: startSeason
      tags: [Clubs]
      summary: As an organiser, start a season, which ends the one that is open.
      description: A club can start 10 in a day.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/ClubId'
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSeason'
            example:
              name: Spring league
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
              examples:
                example:
                  $ref: '#/components/examples/startSeason'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ForbiddenOrOrganiserOnlyOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    get:
      operationId: listSeasons
      tags: [Clubs]
      summary: A club's seasons, newest first. Only the first can be open.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/ClubId'
      - $ref: '#/components/parameters/Cursor'
      - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonSummaryPage'
              examples:
                example:
                  $ref: '#/components/examples/listSeasons'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/clubs/{id}/seasons/{season_id}:
    get:
      operationId: getSeason
      tags: [Clubs]
      summary: A season and its table.
      description: In each of the club's tournaments that is played out, a member scores a point for playing,
        and one for each other person whom they outlasted.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/ClubId'
      - $ref: '#/components/parameters/SeasonId'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
              examples:
                example:
                  $ref: '#/components/examples/getSeason'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/clubs/{id}/seasons/{season_id}/end:
    post:
      operationId: endSeason
      tags: [Clubs]
      summary: As an organiser, end a season for good. One that has ended stays as it is.
      description: A game that is still running counts in whichever season is open when it ends.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/ClubId'
      - $ref: '#/components/parameters/SeasonId'
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
              examples:
                example:
                  $ref: '#/components/examples/endSeason'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/ForbiddenOrOrganiserOnlyOrSuspended'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/clubs/{id}/seasons/{season_id}/nights:
    get:
      operationId: listSeasonNights
      tags: [Clubs]
      summary: The tournaments that a season has scored, newest first, with their results.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/ClubId'
      - $ref: '#/components/parameters/SeasonId'
      - $ref: '#/components/parameters/Cursor'
      - in: query
        name: limit
        description: The most nights to give.
        schema:
          type: integer
          default: 10
          minimum: 1
          maximum: 20
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonNightPage'
              examples:
                example:
                  $ref: '#/components/examples/listSeasonNights'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/clubs/{id}/seasons/{season_id}/export:
    get:
      operationId: exportSeason
      tags: [Clubs]
      summary: Download a season's table, followed by each night's results, as CSV.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/ClubId'
      - $ref: '#/components/parameters/SeasonId'
      - $ref: '#/components/parameters/Excel'
      responses:
        '200':
          description: OK
          headers:
            Content-Disposition:
              description: A name for the file.
              required: true
              schema:
                type: string
            Casino-Empty:
              description: '`true` if the file holds no record, or no row but its headings; else `false`.'
              required: true
              schema:
                type: string
          content:
            text/csv:
              schema:
                type: string
                description: Each `line` is a player's `standing`, or a night's `result`.
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/tournaments:
    get:
      operationId: listMyTournaments
      tags: [History]
      summary: The scheduled tournaments that you entered, or organised outside a club, newest first.
      security:
      - player: []
      parameters:
      - in: query
        name: cursor
        description: A page's `next`.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: false
      - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentSummaryPage'
              examples:
                example:
                  $ref: '#/components/examples/listMyTournaments'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/clubs/{id}/tournaments:
    get:
      operationId: listClubTournaments
      tags: [Clubs]
      summary: Its scheduled tournaments, past and to come, with the one that was opened last first.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/ClubId'
      - in: query
        name: cursor
        description: A page's `next`.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: false
      - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentSummaryPage'
              examples:
                example:
                  $ref: '#/components/examples/listClubTournaments'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/hands:
    get:
      operationId: listMyHands
      tags: [History]
      summary: Your finished hands, newest first, as you saw them, each with its proof.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/Cursor'
      - $ref: '#/components/parameters/Limit'
      - in: query
        name: game
        description: Only this game's. Any `id` in this server's lobby.
        schema:
          type: string
          anyOf:
          - type: string
            enum: [holdem, caribbean-stud]
          - type: string
        required: false
      - in: query
        name: match
        description: Only those of the match, or the scheduled tournament, with this id.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PastHandPage'
              examples:
                example:
                  $ref: '#/components/examples/listMyHands'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/hands/{id}:
    get:
      operationId: getMyHand
      tags: [History]
      summary: One of your finished hands, with its proof.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/HandId'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PastHand'
              examples:
                example:
                  $ref: '#/components/examples/getMyHand'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/hands/{id}/replay:
    get:
      operationId: replayMyHand
      tags: [History]
      summary: One of your finished hands step by step, as you saw it.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/HandId'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Replay'
              examples:
                example:
                  $ref: '#/components/examples/replayMyHand'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/hands/{id}/review:
    get:
      operationId: reviewMyHand
      tags: [History]
      summary: What can be learnt from each choice that you made in one of your finished hands.
      description: It uses only what you saw, so the same cards and the same play give the same `decisions`.
        An open hand is not found, even if you have folded. A game's `has_review` says whether it offers
        one.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/HandId'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HandReview'
              examples:
                example:
                  $ref: '#/components/examples/reviewMyHand'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/matches:
    get:
      operationId: listMyMatches
      tags: [History]
      summary: Your finished matches, newest first, with standings and net.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/Cursor'
      - $ref: '#/components/parameters/Limit'
      - in: query
        name: match
        description: Only this one.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PastMatchPage'
              examples:
                example:
                  $ref: '#/components/examples/listMyMatches'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/stats:
    get:
      operationId: getMyStats
      tags: [History]
      summary: Your results by game, and your coins by day.
      security:
      - player: []
      parameters:
      - in: query
        name: tz
        description: The IANA time zone of the days. UTC unless given.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stats'
              examples:
                example:
                  $ref: '#/components/examples/getMyStats'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/review:
    get:
      operationId: reviewMyPlay
      tags: [History]
      summary: Your habits, your luck in all-ins and your costliest mistakes, in your latest hands.
      description: Voided hands do not count. A request reviews only so many more hands, newest first.
        Ask again until `hands_to_review` is 0.
      security:
      - player: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayReview'
              examples:
                example:
                  $ref: '#/components/examples/reviewMyPlay'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/export:
    get:
      operationId: exportMyData
      tags: [History]
      summary: Download your data, your statement or your hands, newest first.
      description: NDJSON has your `account`, then each operator's `note` on you, `left_house_table`,
        `block`, `club`, `season` that you started, `season_result`, statement `entry`, `hand`, `match`,
        `dispute`, `notice`, `seen_notice` and scheduled `tournament` that you entered or organised. If
        the server fails midway, it breaks the transfer off.
      security:
      - player: []
      parameters:
      - in: query
        name: format
        description: '`ndjson` unless given.'
        schema:
          type: string
          enum: [ndjson, csv, phhs]
        required: false
      - $ref: '#/components/parameters/Excel'
      responses:
        '200':
          description: OK
          headers:
            Content-Disposition:
              description: A name for the file.
              required: true
              schema:
                type: string
            Casino-Empty:
              description: '`true` if the file holds no record, or no row but its headings; else `false`.'
              required: true
              schema:
                type: string
          content:
            application/x-ndjson:
              schema:
                type: string
                description: All that is yours, as a `{type, body}` on each line.
            text/csv:
              schema:
                type: string
                description: Your statement.
            text/plain:
              schema:
                type: string
                description: Your settled hands in a game's own format, with only the cards that you saw.
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/log/key:
    get:
      operationId: getLogKey
      tags:
      - Signed log
      summary: The Ed25519 key that checkpoints are signed with, as a C2SP signed-note verifier key.
      security: []
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
                description: '`NAME+KEYID+BASE64`.'
        '400':
          $ref: '#/components/responses/Unreadable'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/log/checkpoint:
    get:
      operationId: getLogCheckpoint
      tags:
      - Signed log
      summary: 'A signed C2SP tlog-checkpoint of the whole log. Keep it: every later one must extend it.'
      security: []
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
                description: The origin, the size and the root hash, then a blank line and a signature.
        '400':
          $ref: '#/components/responses/Unreadable'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/log/consistency:
    get:
      operationId: getLogConsistency
      tags:
      - Signed log
      summary: Proof that the log at one size extends the log at a smaller one.
      security: []
      parameters:
      - in: query
        name: from
        description: The size of the earlier checkpoint.
        schema:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        required: true
        example: 0
      - in: query
        name: to
        description: The size of the later one.
        schema:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        required: true
        example: 0
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ConsistencyProof'
              examples:
                example:
                  $ref: '#/components/examples/getLogConsistency'
        '400':
          $ref: '#/components/responses/Unreadable'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/log/restores:
    get:
      operationId: getLogRestores
      tags:
      - Signed log
      summary: Each time that the casino was restored from a backup, with proof that its log says so.
      description: Look here when the log's origin changes. Play after the backup was lost, and every
        `next_commitment` from before the restore is stale.
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Restores'
              examples:
                example:
                  $ref: '#/components/examples/getLogRestores'
        '400':
          $ref: '#/components/responses/Unreadable'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/hands/{id}/receipt:
    get:
      operationId: getMyReceipt
      tags:
      - Signed log
      summary: Proof that one of your finished hands is in the signed log.
      description: An open hand is a 404. A hand that was voided later keeps its first leaf.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/HandId'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Receipt'
              examples:
                example:
                  $ref: '#/components/examples/getMyReceipt'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/audit/hands:
    get:
      operationId: listAuditHands
      tags: [Audit]
      summary: Finished hands, newest first, with every card.
      security:
      - auditor: []
      parameters:
      - $ref: '#/components/parameters/Cursor'
      - $ref: '#/components/parameters/Limit'
      - $ref: '#/components/parameters/Game'
      - $ref: '#/components/parameters/Player'
      - $ref: '#/components/parameters/Players'
      - $ref: '#/components/parameters/Match'
      - $ref: '#/components/parameters/Status'
      - $ref: '#/components/parameters/From'
      - $ref: '#/components/parameters/To'
      - $ref: '#/components/parameters/Day'
      - $ref: '#/components/parameters/Tz'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AuditHandPage'
              examples:
                example:
                  $ref: '#/components/examples/listAuditHands'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/audit/hands/{id}:
    get:
      operationId: getAuditHand
      tags: [Audit]
      summary: A finished hand's record, with its money and any later void. An open hand is a 404.
      security:
      - auditor: []
      parameters:
      - $ref: '#/components/parameters/HandId'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AuditHand'
              examples:
                example:
                  $ref: '#/components/examples/getAuditHand'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/audit/hands/{id}/replay:
    get:
      operationId: replayAuditHand
      tags: [Audit]
      summary: A finished hand step by step, with every dealt card face up.
      security:
      - auditor: []
      parameters:
      - $ref: '#/components/parameters/HandId'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Replay'
              examples:
                example:
                  $ref: '#/components/examples/replayAuditHand'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/audit/export:
    get:
      operationId: exportAuditLog
      tags: [Audit]
      summary: Download the log, oldest first, up to its head when the request began.
      description: With a filter, NDJSON holds the matching hands and the buy-in, settlement and void
        records that belong with them, and all their scheduled tournaments' own records. If the server
        fails midway, it breaks the transfer off.
      security:
      - auditor: []
      parameters:
      - in: query
        name: format
        description: '`ndjson` unless given.'
        schema:
          type: string
          enum: [ndjson, csv, phhs]
        required: false
      - $ref: '#/components/parameters/Game'
      - $ref: '#/components/parameters/Player'
      - $ref: '#/components/parameters/Players'
      - $ref: '#/components/parameters/Match'
      - $ref: '#/components/parameters/Status'
      - $ref: '#/components/parameters/From'
      - $ref: '#/components/parameters/To'
      - $ref: '#/components/parameters/Day'
      - $ref: '#/components/parameters/Tz'
      - in: query
        name: after
        description: Only what follows the record with this `sequence`, at most the head's.
        schema:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        required: false
      - in: query
        name: through
        description: Stop at the record with this `sequence`, as if it were the head.
        schema:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        required: false
      - $ref: '#/components/parameters/Excel'
      responses:
        '200':
          description: OK
          headers:
            Content-Disposition:
              description: A file name that says what the filters were.
              required: true
              schema:
                type: string
            Casino-Warnings:
              description: A JSON list of sentences on why the filters can match nothing. Usually `[]`.
              required: true
              schema:
                type: string
            Casino-Empty:
              description: '`true` if the file holds no record, or no row but its headings; else `false`.'
              required: true
              schema:
                type: string
          content:
            application/x-ndjson:
              schema:
                type: string
                description: One log record a line, as sealed. `casino verify` checks it.
            text/csv:
              schema:
                type: string
                description: A row for each player in each hand.
            text/plain:
              schema:
                type: string
                description: A game's own format, of its settled hands only.
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/audit/head:
    get:
      operationId: getAuditHead
      tags: [Audit]
      summary: The log's latest record, after sealing all that has been committed.
      security:
      - auditor: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LogHead'
              examples:
                example:
                  $ref: '#/components/examples/getAuditHead'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/audit/hands/{id}/evidence:
    get:
      operationId: getHandEvidence
      tags: [Audit]
      summary: One file that proves a finished hand to anyone who has the casino's public key.
      description: '`casino verify FILE --key KEY` checks it offline. It holds every card, even those
        that were never shown. An open hand is a 404.'
      security:
      - auditor: []
      parameters:
      - $ref: '#/components/parameters/HandId'
      responses:
        '200':
          description: OK
          headers:
            Content-Disposition:
              description: A file name with the hand's id.
              required: true
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Evidence'
              examples:
                example:
                  $ref: '#/components/examples/getHandEvidence'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/audit/lookup:
    get:
      operationId: lookUpAudit
      tags: [Audit]
      summary: The hand, match, tournament or player with this id, or the player with this whole name.
      security:
      - auditor: []
      parameters:
      - in: query
        name: q
        description: An id, or a whole name in any case.
        schema:
          type: string
          minLength: 0
          maxLength: 200
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Lookup'
              examples:
                example:
                  $ref: '#/components/examples/lookUpAudit'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/audit/players:
    get:
      operationId: listAuditPlayers
      tags: [Audit]
      summary: Players by a part of their name, or by their id, in the order of their names.
      security:
      - auditor: []
      parameters:
      - in: query
        name: cursor
        description: A page's `next`.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: false
      - $ref: '#/components/parameters/Limit'
      - in: query
        name: q
        description: A part of a name, in any case, or a whole id. Everyone without it.
        schema:
          type: string
          minLength: 0
          maxLength: 200
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AuditPlayerPage'
              examples:
                example:
                  $ref: '#/components/examples/listAuditPlayers'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/audit/players/{player_id}:
    get:
      operationId: getAuditPlayer
      tags: [Audit]
      summary: A player, and their coins now.
      security:
      - auditor: []
      parameters:
      - name: player_id
        in: path
        description: Paste a player's `id`, from the auditors' list of players.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AuditPlayer'
              examples:
                example:
                  $ref: '#/components/examples/getAuditPlayer'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/audit/players/{player_id}/entries:
    get:
      operationId: listAuditPlayerEntries
      tags: [Audit]
      summary: The entries of a player's wallet as they see them, newest first.
      security:
      - auditor: []
      parameters:
      - name: player_id
        in: path
        description: Paste a player's `id`, from the auditors' list of players.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: true
      - $ref: '#/components/parameters/Cursor'
      - $ref: '#/components/parameters/Limit'
      - in: query
        name: from
        description: Only entries made at or after this time. Without an offset, it is in `tz`.
        schema:
          type: string
          format: date-time
        required: false
      - in: query
        name: to
        description: Only entries made before this time. Without an offset, it is in `tz`.
        schema:
          type: string
          format: date-time
        required: false
      - in: query
        name: day
        description: Only entries made on this day.
        schema:
          type: string
          format: date
        required: false
      - $ref: '#/components/parameters/Tz'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WalletEntryPage'
              examples:
                example:
                  $ref: '#/components/examples/listAuditPlayerEntries'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/audit/players/{player_id}/operator-actions:
    get:
      operationId: listOperatorActions
      tags: [Audit]
      summary: What operators did to a player, newest first, with who did it and why.
      description: That is each change to their account, each grant, each void of a hand of theirs, and
        each closing of a room or change to a club that they were in.
      security:
      - auditor: []
      parameters:
      - name: player_id
        in: path
        description: Paste a player's `id`, from the auditors' list of players.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: true
      - $ref: '#/components/parameters/Cursor'
      - $ref: '#/components/parameters/Limit'
      - in: query
        name: from
        description: Only what was done at or after this time. Without an offset, it is in `tz`.
        schema:
          type: string
          format: date-time
        required: false
      - in: query
        name: to
        description: Only what was done before this time. Without an offset, it is in `tz`.
        schema:
          type: string
          format: date-time
        required: false
      - in: query
        name: day
        description: Only what was done on this day.
        schema:
          type: string
          format: date
        required: false
      - $ref: '#/components/parameters/Tz'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OperatorActionPage'
              examples:
                example:
                  $ref: '#/components/examples/listOperatorActions'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/audit/grants:
    get:
      operationId: listAuditGrants
      tags: [Audit]
      summary: The coins that operators have granted, newest first, with who did it and why.
      security:
      - auditor: []
      parameters:
      - $ref: '#/components/parameters/Cursor'
      - $ref: '#/components/parameters/Limit'
      - in: query
        name: player
        description: Only grants to the player with this id or name.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: from
        description: Only grants made at or after this time. Without an offset, it is in `tz`.
        schema:
          type: string
          format: date-time
        required: false
      - in: query
        name: to
        description: Only grants made before this time. Without an offset, it is in `tz`.
        schema:
          type: string
          format: date-time
        required: false
      - in: query
        name: day
        description: Only grants made on this day.
        schema:
          type: string
          format: date
        required: false
      - $ref: '#/components/parameters/Tz'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AuditGrantPage'
              examples:
                example:
                  $ref: '#/components/examples/listAuditGrants'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/audit/reconciliation:
    get:
      operationId: getReconciliation
      tags: [Audit]
      summary: Check the ledger, the wallets, the tables and the log against each other.
      description: It reads all of them, as of one moment after the request, while play goes on. On a
        large log that outlasts a proxy's patience, so use `/v1/audit/reconciliations` there.
      security:
      - auditor: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Reconciliation'
              examples:
                example:
                  $ref: '#/components/examples/getReconciliation'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/audit/reconciliations:
    post:
      operationId: startReconciliation
      tags: [Audit]
      summary: Start a reconciliation without waiting for it. If one is running, this just gives that.
      security:
      - auditor: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReconciliationRun'
              examples:
                example:
                  $ref: '#/components/examples/startReconciliation'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    get:
      operationId: listReconciliations
      tags: [Audit]
      summary: The last ten reconciliations, newest first, with their progress or their reports.
      security:
      - auditor: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReconciliationRunPage'
              examples:
                example:
                  $ref: '#/components/examples/listReconciliations'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/audit/statement:
    get:
      operationId: getStatement
      tags: [Audit]
      summary: The coins at a period's start and end, and what moved them. With no period, all time.
      description: One period's `closing` is the next one's `opening`. Play counts when it pays out, and
        a void when it is made. What reaches the log after a month is signed off counts after that month.
      security:
      - auditor: []
      parameters:
      - in: query
        name: month
        description: Such as `2026-01`, in place of `day`, `from` and `to`.
        schema:
          type: string
          pattern: ^(19[7-9][0-9]|[2-8][0-9]{3})-(0[1-9]|1[0-2])$
        required: false
      - in: query
        name: from
        description: Only coins that moved at or after this time. Without an offset, it is in `tz`.
        schema:
          type: string
          format: date-time
        required: false
      - in: query
        name: to
        description: Only coins that moved before this time. Without an offset, it is in `tz`.
        schema:
          type: string
          format: date-time
        required: false
      - in: query
        name: day
        description: Only coins that moved on this day.
        schema:
          type: string
          format: date
        required: false
      - in: query
        name: tz
        description: The IANA time zone of the period and its `steps`. UTC unless given.
        schema:
          type: string
        required: false
      - in: query
        name: player
        description: The id or name of a player. The whole casino without it.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: format
        description: '`json` unless given.'
        schema:
          type: string
          enum: [json, csv]
        required: false
      - $ref: '#/components/parameters/Excel'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Statement'
              examples:
                example:
                  $ref: '#/components/examples/getStatement'
            text/csv:
              schema:
                type: string
                description: 'With `format=csv`: the opening, each line and the closing.'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/audit/sign-offs:
    post:
      operationId: signOffMonth
      tags: [Audit]
      summary: Agree to the casino's statement for a month that has ended. It cannot be undone.
      description: The log records who did, the figures and a checkpoint that covers them. They then never
        change. Several members of staff may each sign the same month.
      security:
      - auditor: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignOffRequest'
            example:
              month: 2000-01
              tz: Europe/London
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignOff'
              examples:
                example:
                  $ref: '#/components/examples/signOffMonth'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '409':
          $ref: '#/components/responses/MonthNotEndedOrAlreadySignedOffOrFiguresChanged'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    get:
      operationId: listSignOffs
      tags: [Audit]
      summary: Every sign-off, latest first, including any that a restore lost.
      security:
      - auditor: []
      parameters:
      - $ref: '#/components/parameters/Cursor'
      - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignOffPage'
              examples:
                example:
                  $ref: '#/components/examples/listSignOffs'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/audit/returns:
    get:
      operationId: listReturns
      tags: [Audit]
      summary: Each house game's observed return, beside the theoretical one.
      security:
      - auditor: []
      parameters:
      - in: query
        name: by
        description: Also give `periods` of this length, in the zone `tz`.
        schema:
          type: string
          enum: [hour, day, month, year]
        required: false
      - in: query
        name: top_players
        description: 'Also give `players`: so many of those who wagered most.'
        schema:
          type: integer
          minimum: 1
          maximum: 200
        required: false
      - $ref: '#/components/parameters/Game'
      - $ref: '#/components/parameters/Player'
      - $ref: '#/components/parameters/Players'
      - $ref: '#/components/parameters/Match'
      - $ref: '#/components/parameters/Status'
      - $ref: '#/components/parameters/From'
      - $ref: '#/components/parameters/To'
      - $ref: '#/components/parameters/Day'
      - $ref: '#/components/parameters/Tz'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameReturnPage'
              examples:
                example:
                  $ref: '#/components/examples/listReturns'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/audit/transfers:
    get:
      operationId: listTransfers
      tags: [Audit]
      summary: What one person lost to another, net, largest first, with chip dumping flagged.
      description: With `player`, the pairs that they are one of. Voided hands count in no pair. A tournament
        counts when it ends, by its prizes less its buy-ins.
      security:
      - auditor: []
      parameters:
      - $ref: '#/components/parameters/Cursor'
      - $ref: '#/components/parameters/Limit'
      - in: query
        name: flagged
        description: If true, only the flagged pairs.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/Game'
      - $ref: '#/components/parameters/Player'
      - $ref: '#/components/parameters/Match'
      - $ref: '#/components/parameters/Status'
      - $ref: '#/components/parameters/From'
      - $ref: '#/components/parameters/To'
      - $ref: '#/components/parameters/Day'
      - $ref: '#/components/parameters/Tz'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TransferPage'
              examples:
                example:
                  $ref: '#/components/examples/listTransfers'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/audit/teams:
    get:
      operationId: listTeams
      tags: [Audit]
      summary: Each two people who shared hands, most suspect first, with team play flagged.
      description: It compares how they play against each other with how they play against the rest. With
        `player`, the pairs that they are one of. Voided hands count in no pair. A tournament's coins
        count when it ends, by its prizes less its buy-ins.
      security:
      - auditor: []
      parameters:
      - $ref: '#/components/parameters/Cursor'
      - $ref: '#/components/parameters/Limit'
      - in: query
        name: flagged
        description: If true, only the flagged pairs.
        schema:
          type: boolean
        required: false
      - $ref: '#/components/parameters/Game'
      - $ref: '#/components/parameters/Player'
      - $ref: '#/components/parameters/Match'
      - $ref: '#/components/parameters/Status'
      - $ref: '#/components/parameters/From'
      - $ref: '#/components/parameters/To'
      - $ref: '#/components/parameters/Day'
      - $ref: '#/components/parameters/Tz'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TeamPage'
              examples:
                example:
                  $ref: '#/components/examples/listTeams'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/audit/shuffles:
    get:
      operationId: testShuffles
      tags: [Audit]
      summary: Statistical tests of the recorded decks, those of voided hands included.
      security:
      - auditor: []
      parameters:
      - $ref: '#/components/parameters/Game'
      - $ref: '#/components/parameters/Player'
      - $ref: '#/components/parameters/Players'
      - $ref: '#/components/parameters/Match'
      - $ref: '#/components/parameters/Status'
      - $ref: '#/components/parameters/From'
      - $ref: '#/components/parameters/To'
      - $ref: '#/components/parameters/Day'
      - $ref: '#/components/parameters/Tz'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShuffleReport'
              examples:
                example:
                  $ref: '#/components/examples/testShuffles'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/hands/{id}/dispute:
    post:
      operationId: disputeHand
      tags: [History]
      summary: Ask the staff to look at one of your finished hands. A notice brings their ruling.
      description: You can dispute a hand once, and have five disputes open.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/HandId'
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DisputeRequest'
            example:
              text: Was I paid in full?
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DisputeState'
              examples:
                example:
                  $ref: '#/components/examples/disputeHand'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/AlreadyDisputedOrTooManyDisputes'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/me/disputes:
    get:
      operationId: listMyDisputes
      tags: [History]
      summary: Your disputes, newest first, with their rulings.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/Cursor'
      - $ref: '#/components/parameters/Limit'
      - in: query
        name: hand
        description: Only a dispute of the hand with this id.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnDisputePage'
              examples:
                example:
                  $ref: '#/components/examples/listMyDisputes'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/audit/disputes:
    get:
      operationId: listDisputes
      tags: [Audit]
      summary: Disputes, newest first. With `status=open` they are the queue, so the oldest is first.
      security:
      - auditor: []
      parameters:
      - $ref: '#/components/parameters/Cursor'
      - $ref: '#/components/parameters/Limit'
      - in: query
        name: status
        description: '`open` gives the queue.'
        schema:
          type: string
          enum: [open, upheld, rejected, withdrawn]
        required: false
      - in: query
        name: player
        description: Only disputes by the player with this id or name.
        schema:
          type: string
          minLength: 1
          maxLength: 200
        required: false
      - in: query
        name: hand
        description: Only disputes of the hand with this id.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AuditDisputePage'
              examples:
                example:
                  $ref: '#/components/examples/listDisputes'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/audit/disputes/{id}:
    get:
      operationId: getDispute
      tags: [Audit]
      summary: A dispute, with the staff's notes and any ruling.
      security:
      - auditor: []
      parameters:
      - $ref: '#/components/parameters/DisputeId'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DisputeFile'
              examples:
                example:
                  $ref: '#/components/examples/getDispute'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/audit/disputes/{id}/notes:
    post:
      operationId: addDisputeNote
      tags: [Audit]
      summary: Add a note for the other staff, before or after the ruling. The player never sees it.
      security:
      - auditor: []
      parameters:
      - $ref: '#/components/parameters/DisputeId'
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DisputeNoteRequest'
            example:
              text: The replay agrees with the ledger.
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DisputeState'
              examples:
                example:
                  $ref: '#/components/examples/addDisputeNote'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/DisputeClosed'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/audit/disputes/{id}/ruling-preview:
    post:
      operationId: previewRuling
      tags: [Audit]
      summary: What the player would read, if a ruling had this text. It changes and keeps nothing.
      security:
      - auditor: []
      parameters:
      - $ref: '#/components/parameters/DisputeId'
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RulingDraft'
            example:
              text: You were paid by the pay table.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulingPreview'
              examples:
                example:
                  $ref: '#/components/examples/previewRuling'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/audit/disputes/{id}/ruling:
    post:
      operationId: ruleOnDispute
      tags: [Audit]
      summary: Rule on an open dispute, once, and tell its player. Only an operator's void moves coins.
      description: The log records who ruled and how, but not the words.
      security:
      - auditor: []
      parameters:
      - $ref: '#/components/parameters/DisputeId'
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RulingRequest'
            example:
              upheld: false
              text: You were paid by the pay table.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DisputeState'
              examples:
                example:
                  $ref: '#/components/examples/ruleOnDispute'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/DisputeClosed'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/operator/overview:
    get:
      operationId: getOverview
      tags: [Operator]
      summary: 'What is going on now: people, games, malfunctions and the log''s health.'
      security:
      - operator: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Overview'
              examples:
                example:
                  $ref: '#/components/examples/getOverview'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/operator/hands:
    get:
      operationId: listOpenHands
      tags: [Operator]
      summary: Open hands, oldest first, without cards.
      security:
      - operator: []
      parameters:
      - in: query
        name: cursor
        description: A page's `next`.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: false
      - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HandSummaryPage'
              examples:
                example:
                  $ref: '#/components/examples/listOpenHands'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/operator/hands/{id}/void:
    get:
      operationId: previewVoid
      tags: [Operator]
      summary: Who would gain and lose if this hand were voided now. It changes nothing.
      security:
      - operator: []
      parameters:
      - $ref: '#/components/parameters/HandId'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VoidPreview'
              examples:
                example:
                  $ref: '#/components/examples/previewVoid'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/HandDamaged'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: voidHand
      tags: [Operator]
      summary: Void a hand, once.
      description: An open hand ends, and everyone gets back what they had before it. A match ends with
        it. A cash game or a tournament plays on, unless it is the second such void in a row. A settled
        hand is reversed by new ledger entries. What a wallet cannot repay comes out of its player's committed
        coins as those come back, and only the rest is written off.
      security:
      - operator: []
      parameters:
      - $ref: '#/components/parameters/HandId'
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VoidRequest'
            example:
              reason: Dealt during maintenance.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HandSummary'
              examples:
                example:
                  $ref: '#/components/examples/voidHand'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/VoidHandConflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/operator/games/{game}/close-rooms:
    post:
      operationId: closeGameRooms
      tags: [Operator]
      summary: Close every open room of a game that is switched off, each as `closeRoom` would.
      description: If it fails midway, send it again to close the rest.
      security:
      - operator: []
      parameters:
      - name: game
        in: path
        description: A game's `id`, from the lobby.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: true
        example: holdem
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoomClosing'
            example:
              reason: Maintenance.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomsClosed'
              examples:
                example:
                  $ref: '#/components/examples/closeGameRooms'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/GameEnabled'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/operator/games/{game}:
    patch:
      operationId: switchGame
      tags: [Operator]
      summary: Switch a game on or off for new hands and matches. Running ones finish.
      description: A cash game ends after its open hand.
      security:
      - operator: []
      parameters:
      - name: game
        in: path
        description: A game's `id`, from the lobby.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: true
        example: holdem
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameSwitch'
            example:
              enabled: true
              reason: Maintenance is over.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                example:
                  $ref: '#/components/examples/switchGame'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/operator/rooms:
    get:
      operationId: listOpenRooms
      tags: [Operator]
      summary: Open rooms, oldest first, without cards or invites.
      security:
      - operator: []
      parameters:
      - in: query
        name: cursor
        description: A page's `next`.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: false
      - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomSummaryPage'
              examples:
                example:
                  $ref: '#/components/examples/listOpenRooms'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/operator/rooms/{id}:
    get:
      operationId: getRoomSummary
      tags: [Operator]
      summary: One room, open or closed, without its cards or its invite.
      security:
      - operator: []
      parameters:
      - $ref: '#/components/parameters/RoomId'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomSummary'
              examples:
                example:
                  $ref: '#/components/examples/getRoomSummary'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/operator/rooms/{id}/close:
    post:
      operationId: closeRoom
      tags: [Operator]
      summary: Close a room. Its open hand, or else the next, is voided, and its match settles.
      security:
      - operator: []
      parameters:
      - $ref: '#/components/parameters/RoomId'
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoomClosing'
            example:
              reason: The club is closing for the night.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomSummary'
              examples:
                example:
                  $ref: '#/components/examples/closeRoom'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/operator/players/{id}:
    get:
      operationId: getAccount
      tags: [Operator]
      summary: A player's account, with what operators have done about it and why.
      security:
      - operator: []
      parameters:
      - $ref: '#/components/parameters/PlayerId'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
              examples:
                example:
                  $ref: '#/components/examples/getAccount'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      operationId: changeAccount
      tags: [Operator]
      summary: Rename, suspend or reinstate a player.
      security:
      - operator: []
      parameters:
      - $ref: '#/components/parameters/PlayerId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AccountChange'
            example:
              suspended: false
              reason: Welcome back.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
              examples:
                example:
                  $ref: '#/components/examples/changeAccount'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/NameTaken'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/operator/players/{id}/recovery-code:
    post:
      operationId: issueRecoveryCode
      tags: [Operator]
      summary: A recovery code that is good for a day, in place of any that an operator gave before.
      description: No answer with a code is remembered. While the code is unused, the same reason and
        the same random, secret `Idempotency-Key`, such as a UUID, get it again.
      security:
      - operator: []
      parameters:
      - $ref: '#/components/parameters/PlayerId'
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AccountAction'
            example:
              reason: Forgot their password.
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OperatorCode'
              examples:
                example:
                  $ref: '#/components/examples/issueRecoveryCode'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/operator/players/{id}/grants:
    post:
      operationId: grantCoins
      tags: [Operator]
      summary: Give a player coins. It cannot be undone, so send an `Idempotency-Key`.
      description: What a void has left them owing comes out of it first. Their daily gift is not affected.
        An erased player is a 404.
      security:
      - operator: []
      parameters:
      - $ref: '#/components/parameters/PlayerId'
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GrantRequest'
            example:
              amount: 1000
              reason: A prize for the quiz.
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GrantMade'
              examples:
                example:
                  $ref: '#/components/examples/grantCoins'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/operator/players/{id}/erasure:
    post:
      operationId: erasePlayer
      tags: [Operator]
      summary: Erase a player's account, for good, as they could themselves.
      security:
      - operator: []
      parameters:
      - $ref: '#/components/parameters/PlayerId'
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AccountAction'
            example:
              reason: They asked.
      responses:
        '204':
          description: Done
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/CoinsCommitted'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/operator/clubs:
    get:
      operationId: listClubs
      tags: [Operator]
      summary: Clubs, open or closed, newest first, without their invites.
      security:
      - operator: []
      parameters:
      - in: query
        name: cursor
        description: A page's `next`.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: false
      - $ref: '#/components/parameters/Limit'
      - in: query
        name: search
        description: A part of a name, in any case, or a whole id.
        schema:
          type: string
          minLength: 0
          maxLength: 200
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubSummaryPage'
              examples:
                example:
                  $ref: '#/components/examples/listClubs'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/operator/clubs/{id}:
    get:
      operationId: getClubSummary
      tags: [Operator]
      summary: One club, with what operators have done about it and why.
      security:
      - operator: []
      parameters:
      - $ref: '#/components/parameters/ClubId'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubSummary'
              examples:
                example:
                  $ref: '#/components/examples/getClubSummary'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/operator/clubs/{id}/rename:
    post:
      operationId: renameClub
      tags: [Operator]
      summary: Rename a club. Its members are told why.
      security:
      - operator: []
      parameters:
      - $ref: '#/components/parameters/ClubId'
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubRenaming'
            example:
              name: Saturday Night
              reason: Its owner asked.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubSummary'
              examples:
                example:
                  $ref: '#/components/examples/renameClub'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/NameTaken'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/operator/clubs/{id}/close:
    post:
      operationId: closeClub
      tags: [Operator]
      summary: Close a club, for good, and each of its open tables as `closeRoom` would.
      description: Its members are told why. If it fails midway, send it again to close the rest.
      security:
      - operator: []
      parameters:
      - $ref: '#/components/parameters/ClubId'
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubClosing'
            example:
              reason: Its owner asked.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubSummary'
              examples:
                example:
                  $ref: '#/components/examples/closeClub'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/sign-up-invites/{code}:
    get:
      operationId: checkSignUpInvite
      tags: [Players]
      summary: What a live invite is to, before anyone signs up with it.
      description: It spends nothing. One that is wrong, spent, expired, revoked or replaced is a 404.
      security: []
      parameters:
      - name: code
        in: path
        description: Paste an operator's invite's `code`, or any other `invite_code`.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LiveInvite'
              examples:
                example:
                  $ref: '#/components/examples/checkSignUpInvite'
        '400':
          $ref: '#/components/responses/Unreadable'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/operator/invites:
    post:
      operationId: makeOperatorInvite
      tags: [Operator]
      summary: Make an invite, with which someone can sign up while `CASINO_SIGN_UP` is `invited`.
      security:
      - operator: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewInvite'
            example:
              reason: For a new colleague.
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OperatorInvite'
              examples:
                example:
                  $ref: '#/components/examples/makeOperatorInvite'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    get:
      operationId: listOperatorInvites
      tags: [Operator]
      summary: All operators' invites, newest first, until 30 days after each expires.
      security:
      - operator: []
      parameters:
      - in: query
        name: cursor
        description: A page's `next`.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: false
      - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OperatorInvitePage'
              examples:
                example:
                  $ref: '#/components/examples/listOperatorInvites'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/operator/invites/{invite_id}:
    delete:
      operationId: revokeOperatorInvite
      tags: [Operator]
      summary: Revoke any operator's invite. Whoever has signed up with it stays.
      security:
      - operator: []
      parameters:
      - name: invite_id
        in: path
        description: Paste an invite's `id`, from making it or from the list of invites.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: true
      responses:
        '204':
          description: Done
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/sandbox:
    get:
      operationId: getSandbox
      tags: [Sandbox]
      summary: The sandbox's time, and the deals that each game can stage.
      description: Only a sandbox has the routes with this tag. A real casino answers 404.
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sandbox'
              examples:
                example:
                  $ref: '#/components/examples/getSandbox'
        '400':
          $ref: '#/components/responses/Unreadable'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/sandbox/next-deal:
    put:
      operationId: stackNextDeal
      tags: [Sandbox]
      summary: Stack the deck for your next hand of a game, or your room's.
      description: It replaces one that you stacked before, and is used once. That hand has no proof.
      security:
      - player: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StackedDeal'
            example:
              game: caribbean-stud
              scenario: royal-flush
      responses:
        '204':
          description: Done
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/sandbox/wallet:
    put:
      operationId: setWallet
      tags: [Sandbox]
      summary: Set your balance. The house gives or takes the difference.
      security:
      - player: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewBalance'
            example:
              balance: 1000
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Wallet'
              examples:
                example:
                  $ref: '#/components/examples/setWallet'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/sandbox/clock:
    post:
      operationId: advanceClock
      tags: [Sandbox]
      summary: Move the clock on, for everyone in this sandbox. Every waiting request answers.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClockAdvance'
            example:
              advance_seconds: 46
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SandboxTime'
              examples:
                example:
                  $ref: '#/components/examples/advanceClock'
        '400':
          $ref: '#/components/responses/Unreadable'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/Invalid'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /v1/sandbox/malfunctions:
    post:
      operationId: causeMalfunction
      tags: [Sandbox]
      summary: Void an open hand of yours, as a fault in the server would.
      description: As in a real casino, three within an hour with no player in common switch the game
        off.
      security:
      - player: []
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MalfunctionRequest'
            example:
              hand_id: PASTE-AN-OPEN-HANDS-id-HERE
      responses:
        '204':
          description: Done
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthenticated'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/HandFinished'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidOrIdempotencyKeyReused'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
components:
  schemas:
    Account:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
          description: 'Chosen by the player: render it as text, never as markup.'
        avatar:
          description: Null until they choose. Each table then lends them one.
          anyOf:
          - type: string
            enum: [fox, owl, cat, bear, rabbit, frog, panda, penguin, lion, koala, pig, whale, bee, turtle,
              octopus, dog]
          - $ref: '#/components/schemas/UnknownValue'
          - type: 'null'
        adult:
          type: boolean
        guest:
          type: boolean
          description: True until a password is set. Only a recovery code then replaces a lost token.
        has_recovery_code:
          type: boolean
        protected:
          type: boolean
          description: It has a password, so changes need `current_password`.
        next_rename_at:
          type: [string, 'null']
          description: Null if the name can be changed now.
          format: date-time
        break_until:
          type: [string, 'null']
          description: Null unless they are on a break.
          format: date-time
        suspended:
          type: boolean
        suspension_reason:
          type: [string, 'null']
          description: The operator's words.
        balance:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        committed:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        owed:
          type: integer
          description: Winnings from voided hands, to be repaid as committed coins come back.
          minimum: 0
          maximum: 9007199254740991
        created_at:
          type: string
          format: date-time
        erased:
          type: boolean
        operator_code_until:
          type: [string, 'null']
          description: While a code from an operator is unused.
          format: date-time
        active:
          type: array
          items:
            $ref: '#/components/schemas/Activity'
        notes:
          type: array
          description: 'What operators have done, latest first: 50 at most.'
          items:
            $ref: '#/components/schemas/AccountNote'
      required: [active, adult, avatar, balance, break_until, committed, created_at, erased, guest, has_recovery_code,
        id, name, next_rename_at, notes, operator_code_until, owed, protected, suspended, suspension_reason]
    AccountAction:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: Kept with the account until it is erased, and not in the log.
      required: [reason]
      additionalProperties: false
    AccountChange:
      description: Give `name`, `suspended` or both.
      type: object
      properties:
        name:
          type: string
          minLength: 2
          maxLength: 24
          description: It does not use up the player's own change of name.
        suspended:
          type: boolean
          description: A computer covers their seat in any running match.
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: Kept with the account until it is erased, and not in the log. A suspended player
            is shown it.
      required: [reason]
      additionalProperties: false
    AccountNote:
      type: object
      properties:
        at:
          type: string
          format: date-time
        action:
          type: string
          description: '`renamed`, `suspended`, `reinstated`, `code_issued` or `erased`.'
        reason:
          type: string
        operator:
          $ref: '#/components/schemas/StaffMember'
      required: [action, at, operator, reason]
    Activity:
      description: Something to resume.
      type: object
      properties:
        game:
          type: string
        kind:
          anyOf:
          - type: string
            enum: [hand, room, ticket, tournament]
          - $ref: '#/components/schemas/UnknownValue'
        id:
          type: string
        url:
          type: string
          description: The path to GET it from.
        left:
          type: boolean
          description: A room that you have left. Taking another seat or a ticket gives it up.
        playing:
          type: boolean
          description: An open hand, or a room whose match is running.
        tournament_id:
          type: [string, 'null']
          description: Of a room that is a tournament's table.
      required: [game, id, kind, left, playing, tournament_id, url]
    AgreedFigures:
      type: object
      properties:
        opening:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        movements:
          type: object
          additionalProperties:
            type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
        closing:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
      required: [closing, movements, opening]
      additionalProperties: false
    AuditDispute:
      type: object
      properties:
        id:
          type: string
        status:
          description: It is `withdrawn` if its player was erased while it waited.
          anyOf:
          - type: string
            enum: [open, upheld, rejected, withdrawn]
          - $ref: '#/components/schemas/UnknownValue'
        hand_id:
          type: string
        game:
          type: string
        opened_at:
          type: string
          format: date-time
        closed_at:
          type: [string, 'null']
          format: date-time
        player:
          $ref: '#/components/schemas/Player'
        text:
          type: [string, 'null']
          description: The player's words. Null once they are erased. Render it as text, never as markup.
        ruling:
          anyOf:
          - $ref: '#/components/schemas/Ruling'
          - type: 'null'
      required: [closed_at, game, hand_id, id, opened_at, player, ruling, status, text]
    AuditDisputePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/AuditDispute'
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page; null on the last.
      required: [items, next]
    AuditGrant:
      type: object
      properties:
        sequence:
          type: integer
          description: Of its record in the log.
          minimum: 1
          maximum: 9007199254740991
        at:
          type: string
          format: date-time
        player:
          $ref: '#/components/schemas/Player'
        amount:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        reason:
          type: string
          description: With names taken out. Render it as text, never as markup.
        operator:
          $ref: '#/components/schemas/Operator'
      required: [amount, at, operator, player, reason, sequence]
    AuditGrantPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/AuditGrant'
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page; null on the last.
      required: [items, next]
    AuditHand:
      oneOf:
      - $ref: '#/components/schemas/HoldemAuditHand'
      - $ref: '#/components/schemas/CaribbeanStudAuditHand'
      - $ref: '#/components/schemas/UnknownAuditHand'
      discriminator:
        propertyName: game
        mapping:
          holdem: '#/components/schemas/HoldemAuditHand'
          caribbean-stud: '#/components/schemas/CaribbeanStudAuditHand'
          UnknownAuditHand: '#/components/schemas/UnknownAuditHand'
    AuditHandPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/AuditHand'
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page; null on the last.
        warnings:
          type: array
          description: Sentences to show, such as why nothing can match. Usually empty.
          items:
            type: string
      required: [items, next, warnings]
    AuditPlayer:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
          description: 'Chosen by the player: render it as text, never as markup.'
        balance:
          type: integer
          description: Coins that can be spent.
          minimum: 0
          maximum: 9007199254740991
        committed:
          type: integer
          description: Coins in an open hand or a running match, on top of `balance`.
          minimum: 0
          maximum: 9007199254740991
        owed:
          type: integer
          description: Winnings from voided hands, to be repaid as committed coins come back.
          minimum: 0
          maximum: 9007199254740991
        created_at:
          type: string
          description: When they signed up.
          format: date-time
        suspended:
          type: boolean
        erased:
          type: boolean
          description: Then they are found only by id, and their name is `Former player`.
      required: [balance, committed, created_at, erased, id, name, owed, suspended]
    AuditPlayerPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/AuditPlayer'
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page; null on the last.
      required: [items, next]
    AuditSeat:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        kind:
          anyOf:
          - $ref: '#/components/schemas/SeatKind'
          - $ref: '#/components/schemas/UnknownValue'
        player_id:
          type: [string, 'null']
          description: Null for a computer.
        name:
          type: string
          description: The person's, or the computer's as the table showed it.
        stack_before:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        net:
          type: integer
          description: 'What the hand counts for: 0 if it is void. The CSV''s `net`.'
          minimum: -9007199254740991
          maximum: 9007199254740991
        net_as_played:
          type: integer
          description: Before any later void.
          minimum: -9007199254740991
          maximum: 9007199254740991
      required: [kind, name, net, net_as_played, player_id, seat, stack_before]
    Away:
      type: object
      properties:
        after_hand:
          type: boolean
          description: Finish the hand that you are in first.
      additionalProperties: false
    BlockedPlayer:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
          description: 'Chosen by the player: render it as text, never as markup.'
        at:
          type: string
          description: When they were blocked.
          format: date-time
      required: [at, id, name]
    BlockedPlayerPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/BlockedPlayer'
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page; null on the last.
      required: [items, next]
    BookCounts:
      type: object
      properties:
        wallets:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        transactions:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        records:
          type: integer
          description: Sealed or still queued.
          minimum: 0
          maximum: 9007199254740991
        finished_hands:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        open_escrows:
          type: integer
          minimum: 0
          maximum: 9007199254740991
      required: [finished_hands, open_escrows, records, transactions, wallets]
    BookTotals:
      description: In coins. Balanced books have `in_wallets + in_escrow + house + house_losses` at zero.
      type: object
      properties:
        in_wallets:
          type: integer
          description: Players' balances.
          minimum: -9007199254740991
          maximum: 9007199254740991
        in_escrow:
          type: integer
          description: By the ledger.
          minimum: -9007199254740991
          maximum: 9007199254740991
        on_tables:
          type: integer
          description: By the open hands and running matches.
          minimum: -9007199254740991
          maximum: 9007199254740991
        committed:
          type: integer
          description: The players' share of the escrows, by their wallets.
          minimum: -9007199254740991
          maximum: 9007199254740991
        house:
          type: integer
          description: What the house has won, less what it has lost, granted and is `owed`.
          minimum: -9007199254740991
          maximum: 9007199254740991
        house_losses:
          type: integer
          description: Less what was written off after voids.
          minimum: -9007199254740991
          maximum: 9007199254740991
        granted:
          type: integer
          description: Welcome coins, gifts and operators' grants.
          minimum: -9007199254740991
          maximum: 9007199254740991
        owed:
          type: integer
          description: What winners of voided hands have yet to repay.
          minimum: -9007199254740991
          maximum: 9007199254740991
      required: [committed, granted, house, house_losses, in_escrow, in_wallets, on_tables]
    BreakRequest:
      type: object
      properties:
        current_password:
          type: string
          description: Needed if the account has a password, and refused if wrong. A guest's is ignored.
        until:
          type: string
          description: From now to a year away. Nobody can shorten it.
          format: date-time
      required: [until]
      additionalProperties: false
    BuyIn:
      description: It may carry a seed, since the next deal can follow at once.
      type: object
      properties:
        client_seed:
          type: string
          description: Your own randomness for the next shuffle. Needs `commitment`.
          pattern: ^[0-9a-fA-F]{32}$
        commitment:
          type: string
          description: The `next_commitment` that the seed answers.
          pattern: ^[0-9a-fA-F]{64}$
        amount:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: Within the room's `you_may_buy`.
        post_blind:
          type: boolean
          description: At a cash table, post a live big blind as soon as you may, rather than wait for
            it.
      required: [amount]
      additionalProperties: false
    Cancellation:
      type: object
      properties:
        keep_repeating:
          type: boolean
          description: Before the start of a weekly one, cancel only this week's. In play, next week's
            is open already, and stays so.
      additionalProperties: false
    CaribbeanStudAction:
      oneOf:
      - $ref: '#/components/schemas/CaribbeanStudBetAction'
      - $ref: '#/components/schemas/CaribbeanStudFoldAction'
      discriminator:
        propertyName: type
        mapping:
          bet: '#/components/schemas/CaribbeanStudBetAction'
          fold: '#/components/schemas/CaribbeanStudFoldAction'
    CaribbeanStudAdvice:
      description: The exact value of each choice, from the player's cards and the up card alone.
      type: object
      properties:
        best:
          description: The choice that is worth more.
          anyOf:
          - type: string
            enum: [bet, fold]
          - $ref: '#/components/schemas/UnknownValue'
        bet_ev:
          type: number
          description: The expected net of betting, in antes, unrounded.
        fold_ev:
          type: number
          description: 'The net of folding, in antes: always -1.'
      required: [best, bet_ev, fold_ev]
    CaribbeanStudAuditHand:
      type: object
      properties:
        at:
          type: string
          description: When the hand finished.
          pattern: ^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}[.][0-9]{3}Z$
          format: date-time
        sandbox:
          type: boolean
          description: True in every record of a sandbox, and absent otherwise.
        transactions:
          type: array
          description: Of the hand or its match, and of a later void.
          items:
            $ref: '#/components/schemas/RecordedTransaction'
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        game:
          type: string
          enum: [caribbean-stud]
        status:
          description: 'As of now: `voided` also after a `later_void`.'
          anyOf:
          - type: string
            enum: [settled, voided]
          - $ref: '#/components/schemas/UnknownValue'
        opened_at:
          type: string
          pattern: ^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}[.][0-9]{3}Z$
          format: date-time
        match_id:
          type: [string, 'null']
          pattern: ^[A-Za-z0-9_-]{1,64}$
        hand_number:
          type: [integer, 'null']
          description: Its place in the match, from 1.
          minimum: 1
          maximum: 9007199254740991
        rules_version:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        rules:
          description: Null only if a fault destroyed it.
          anyOf:
          - $ref: '#/components/schemas/CaribbeanStudRules'
          - type: 'null'
        options:
          description: Null only if a fault destroyed it.
          anyOf:
          - $ref: '#/components/schemas/CaribbeanStudChosenOptions'
          - type: 'null'
        carried_in:
          type: 'null'
        for_chips:
          type: boolean
          description: True if its stacks are a tournament's chips. Else absent.
        players:
          type: array
          items:
            $ref: '#/components/schemas/RecordedPlayer'
        deal:
          $ref: '#/components/schemas/RecordedDeal'
        actions:
          type: array
          items:
            $ref: '#/components/schemas/CaribbeanStudRecordedAction'
        result:
          description: Null if voided while open.
          anyOf:
          - $ref: '#/components/schemas/CaribbeanStudResult'
          - type: 'null'
        void:
          anyOf:
          - $ref: '#/components/schemas/RecordedVoid'
          - type: 'null'
        sequence:
          type: integer
          description: The record's number in the log.
          minimum: 0
          maximum: 9007199254740991
        hash:
          type: string
          description: The record's hash. Check it in an export, which has it as sealed.
          pattern: ^[0-9a-fA-F]{64}$
        explanation:
          description: Of the hand as it was played, before any later void.
          $ref: '#/components/schemas/Explanation'
        stakes:
          type: [object, 'null']
          description: Those that its room's terms set. Null if its `rules` did.
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 9007199254740991
        later_void:
          anyOf:
          - $ref: '#/components/schemas/LaterVoid'
          - type: 'null'
        names:
          type: array
          description: The people dealt in. The log itself holds no names.
          items:
            $ref: '#/components/schemas/Player'
        hand_transactions:
          type: array
          description: Only the hand's own, and a later void's.
          items:
            $ref: '#/components/schemas/RecordedTransaction'
        match_transactions:
          type: array
          description: Those that began and settled its match. In a scheduled tournament, the part of
            each that is between its escrow and the people dealt into this hand.
          items:
            $ref: '#/components/schemas/RecordedTransaction'
        tournament_id:
          type: [string, 'null']
          description: If its match is a table of a scheduled tournament.
        seats:
          type: array
          description: Everyone dealt in, by name.
          items:
            $ref: '#/components/schemas/AuditSeat'
        void_story:
          description: Null unless it is void.
          anyOf:
          - $ref: '#/components/schemas/VoidStory'
          - type: 'null'
      required: [actions, at, carried_in, deal, explanation, game, hand_number, hand_transactions, hash,
        id, later_void, match_id, match_transactions, names, opened_at, options, players, result, rules,
        rules_version, seats, sequence, stakes, status, tournament_id, transactions, void, void_story]
    CaribbeanStudBetAction:
      description: Bet twice the ante, from the reserve, and see the dealer's cards.
      type: object
      properties:
        amount:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: If given, it must be the amount offered.
        type:
          type: string
          enum: [bet]
        turn:
          type: string
          description: The hand's `turn`.
      required: [turn, type]
      additionalProperties: false
    CaribbeanStudBetChoice:
      description: Bet twice the ante, from the reserve, and see the dealer's cards.
      type: object
      properties:
        amount:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: If given, it must be the amount offered.
        type:
          type: string
          enum: [bet]
      required: [type]
      additionalProperties: false
    CaribbeanStudBetOffer:
      description: The player may bet.
      type: object
      properties:
        amount:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: The size of the bet, in coins. It is already committed.
        type:
          type: string
          enum: [bet]
      required: [amount, type]
    CaribbeanStudChoice:
      oneOf:
      - $ref: '#/components/schemas/CaribbeanStudBetChoice'
      - $ref: '#/components/schemas/CaribbeanStudFoldChoice'
      discriminator:
        propertyName: type
        mapping:
          bet: '#/components/schemas/CaribbeanStudBetChoice'
          fold: '#/components/schemas/CaribbeanStudFoldChoice'
    CaribbeanStudChosenOptions:
      description: What the player chooses before the deal.
      type: object
      properties:
        ante:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'In coins. The deal commits three times this: the ante, and a reserve for the bet.'
      required: [ante]
      additionalProperties: false
    CaribbeanStudDeal:
      description: What the player chooses before the deal.
      type: object
      properties:
        ante:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'In coins. The deal commits three times this: the ante, and a reserve for the bet.'
        client_seed:
          type: string
          description: Your own randomness for the next shuffle. Needs `commitment`.
          pattern: ^[0-9a-fA-F]{32}$
        commitment:
          type: string
          description: The `next_commitment` that the seed answers.
          pattern: ^[0-9a-fA-F]{64}$
      required: [ante]
      additionalProperties: false
    CaribbeanStudFoldAction:
      description: Give up the ante and take back the reserve.
      type: object
      properties:
        type:
          type: string
          enum: [fold]
        turn:
          type: string
          description: The hand's `turn`.
      required: [turn, type]
      additionalProperties: false
    CaribbeanStudFoldChoice:
      description: Give up the ante and take back the reserve.
      type: object
      properties:
        type:
          type: string
          enum: [fold]
      required: [type]
      additionalProperties: false
    CaribbeanStudFoldOffer:
      description: The player may fold.
      type: object
      properties:
        type:
          type: string
          enum: [fold]
      required: [type]
    CaribbeanStudGame:
      type: object
      properties:
        id:
          type: string
          enum: [caribbean-stud]
        name:
          type: string
        format:
          type: string
          enum: [house]
        summary:
          type: string
        how_to_play:
          type: array
          description: Paragraphs of plain text.
          items:
            type: string
        emblem:
          type: array
          description: 'Up to five cards that stand for the game, as printed: `10♦`.'
          items:
            type: string
        hand_rankings:
          type: array
          description: The kinds of hand, best first. It may be empty.
          items:
            $ref: '#/components/schemas/HandRanking'
        rules_version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        rules:
          $ref: '#/components/schemas/CaribbeanStudLobbyRules'
        dealing_order:
          type: array
          description: Where each card of a `layout` lay in the deck. It may be empty.
          items:
            $ref: '#/components/schemas/Draw'
        has_review:
          type: boolean
          description: Whether its finished hands have a `review`.
        enabled:
          type: boolean
          description: False while it takes no new hands or matches.
        reason:
          type: [string, 'null']
          description: Why it is switched off, for the players.
        action_schemas:
          type: object
          description: By type, the JSON Schema of an action without its `type` and `turn`.
          additionalProperties:
            type: object
            additionalProperties: {}
        links:
          type: object
          description: The game's paths by name, some with `{id}` or the like to fill in. A house game
            has `next_deal`, `hands`, `hand` and `actions`; a room game `rooms`, `room`, `invite`, `ready`,
            `start`, `actions`, `quick_match` and more. `table` is its page's module.
          additionalProperties:
            type: string
        options_schema:
          type: object
          description: The JSON Schema of what a deal takes, with ranges, defaults and titles.
          additionalProperties: {}
        tournament_terms_schema:
          type: object
          description: Likewise a scheduled tournament's. Absent if the game offers no stakes.
          additionalProperties: {}
      required: [action_schemas, dealing_order, emblem, enabled, format, hand_rankings, has_review, how_to_play,
        id, links, name, options_schema, reason, rules, rules_version, summary]
    CaribbeanStudHand:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
          enum: [caribbean-stud]
        status:
          anyOf:
          - $ref: '#/components/schemas/HandStatus'
          - $ref: '#/components/schemas/UnknownValue'
        turn:
          type: [string, 'null']
          description: Quote it with an action. Null once the hand is over.
        to_act:
          type: [integer, 'null']
          minimum: 0
          maximum: 9
        legal_actions:
          type: array
          description: Yours. Empty unless you are to act.
          items:
            $ref: '#/components/schemas/CaribbeanStudOffer'
        table:
          description: Null only if a fault left nothing to show.
          anyOf:
          - $ref: '#/components/schemas/CaribbeanStudTable'
          - type: 'null'
        result:
          description: Once played out, even if voided later.
          anyOf:
          - $ref: '#/components/schemas/CaribbeanStudResult'
          - type: 'null'
        explanation:
          description: Null while the hand is open.
          anyOf:
          - $ref: '#/components/schemas/Explanation'
          - type: 'null'
        void_reason:
          type: [string, 'null']
          description: Why the hand was voided, for the player.
        commitment:
          type: string
          description: What this hand's deck was committed to.
        players:
          type: array
          description: 'As dealt: seats change hands.'
          items:
            $ref: '#/components/schemas/DealtPlayer'
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
        opened_at:
          type: string
          format: date-time
        finished_at:
          type: [string, 'null']
          format: date-time
        next_commitment:
          type: [string, 'null']
          description: For your next deal. Null while this hand is open.
          pattern: ^[0-9a-fA-F]{64}$
      required: [commitment, explanation, finished_at, game, id, legal_actions, moves, next_commitment,
        opened_at, players, result, status, table, to_act, turn, void_reason]
    CaribbeanStudLobbyRules:
      description: The limits and the pay table.
      type: object
      properties:
        min_ante:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: The smallest ante, in coins.
        max_ante:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: The largest ante, in coins.
        chips:
          type: array
          description: The chips that an ante is built from.
          items:
            type: integer
            minimum: 0
            maximum: 9007199254740991
        reserve_antes:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: The size of the bet, in antes. The deal commits it beside the ante; a fold returns
            it.
        qualifier:
          $ref: '#/components/schemas/CaribbeanStudQualifier'
        pay_table:
          type: array
          description: What the bet pays for beating a qualified dealer, best hand first.
          items:
            $ref: '#/components/schemas/CaribbeanStudPayRow'
        house_edge:
          type: number
          description: The house's expected gain, as a share of the opening stake.
        theoretical_return:
          type: number
          description: Expected coins paid for each coin wagered.
        strategy:
          type: string
          description: The play that these figures assume.
      required: [chips, house_edge, max_ante, min_ante, pay_table, qualifier, reserve_antes, strategy,
        theoretical_return]
    CaribbeanStudOffer:
      oneOf:
      - $ref: '#/components/schemas/CaribbeanStudBetOffer'
      - $ref: '#/components/schemas/CaribbeanStudFoldOffer'
      discriminator:
        propertyName: type
        mapping:
          bet: '#/components/schemas/CaribbeanStudBetOffer'
          fold: '#/components/schemas/CaribbeanStudFoldOffer'
    CaribbeanStudPastHand:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
          enum: [caribbean-stud]
        status:
          anyOf:
          - $ref: '#/components/schemas/HandStatus'
          - $ref: '#/components/schemas/UnknownValue'
        turn:
          type: [string, 'null']
          description: Quote it with an action. Null once the hand is over.
        to_act:
          type: [integer, 'null']
          minimum: 0
          maximum: 9
        legal_actions:
          type: array
          description: Yours. Empty unless you are to act.
          items:
            $ref: '#/components/schemas/CaribbeanStudOffer'
        table:
          description: Null only if a fault left nothing to show.
          anyOf:
          - $ref: '#/components/schemas/CaribbeanStudTable'
          - type: 'null'
        result:
          description: Once played out, even if voided later.
          anyOf:
          - $ref: '#/components/schemas/CaribbeanStudResult'
          - type: 'null'
        explanation:
          description: Null while the hand is open.
          anyOf:
          - $ref: '#/components/schemas/Explanation'
          - type: 'null'
        void_reason:
          type: [string, 'null']
          description: Why the hand was voided, for the player.
        commitment:
          type: string
          description: What this hand's deck was committed to.
        players:
          type: array
          description: 'As dealt: seats change hands.'
          items:
            $ref: '#/components/schemas/DealtPlayer'
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
        opened_at:
          type: string
          format: date-time
        finished_at:
          type: [string, 'null']
          format: date-time
        you:
          type: [integer, 'null']
          description: Your seat in this hand.
          minimum: 0
          maximum: 9
        net:
          type: integer
          description: What you won or lost; 0 if voided.
          minimum: -9007199254740991
          maximum: 9007199254740991
        for_chips:
          type: boolean
          description: '`net` and the stacks are a tournament''s chips, not coins.'
        match_id:
          type: [string, 'null']
        tournament_id:
          type: [string, 'null']
          description: If its match is a table of a scheduled tournament.
        hand_number:
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
        proof:
          description: Null if a fault destroyed the deck, or a sandbox stacked it.
          anyOf:
          - $ref: '#/components/schemas/Proof'
          - type: 'null'
      required: [commitment, explanation, finished_at, for_chips, game, hand_number, id, legal_actions,
        match_id, moves, net, opened_at, players, proof, result, status, table, to_act, tournament_id,
        turn, void_reason, you]
    CaribbeanStudPayRow:
      description: A row of the pay table.
      type: object
      properties:
        hand:
          description: The winning hand's category; `other` covers those with no row.
          anyOf:
          - type: string
            enum: [high_card, pair, two_pair, three_of_a_kind, straight, flush, full_house, four_of_a_kind,
              straight_flush, royal_flush, other]
          - $ref: '#/components/schemas/UnknownValue'
        name:
          type: string
          description: The row's label.
        pays:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: The bet wins this many to 1, and is returned on top.
      required: [hand, name, pays]
    CaribbeanStudQualifier:
      description: The least that the dealer needs for the hands to be compared.
      type: object
      properties:
        name:
          type: string
          description: Such as `ace-king`.
        weakest_ranks:
          type: string
          description: The ranks of the weakest qualifying hand, such as `AK432`.
      required: [name, weakest_ranks]
    CaribbeanStudRecordedAction:
      type: object
      properties:
        at:
          type: string
          pattern: ^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}[.][0-9]{3}Z$
          format: date-time
        by:
          description: '`cover` is a move made for a person who was absent.'
          anyOf:
          - $ref: '#/components/schemas/MovedBy'
          - $ref: '#/components/schemas/UnknownValue'
        action:
          $ref: '#/components/schemas/CaribbeanStudChoice'
        seat:
          type: integer
          minimum: 0
          maximum: 9
      required: [action, at, by, seat]
    CaribbeanStudReplay:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
          enum: [caribbean-stud]
        complete:
          type: boolean
          description: Whether `steps` reach the end that was recorded. If not, do not rely on them.
        reason:
          type: [string, 'null']
          description: Why it is not `complete`, in a sentence to show. Null if it is.
        steps:
          type: array
          items:
            $ref: '#/components/schemas/CaribbeanStudReplayStep'
      required: [complete, game, id, reason, steps]
    CaribbeanStudReplayStep:
      type: object
      properties:
        at:
          type: string
          format: date-time
        to_act:
          type: [integer, 'null']
          minimum: 0
          maximum: 9
        by:
          anyOf:
          - $ref: '#/components/schemas/MovedBy'
          - $ref: '#/components/schemas/UnknownValue'
          - type: 'null'
        seat:
          type: [integer, 'null']
          description: Whose move led here; null for the deal.
          minimum: 0
          maximum: 9
        action:
          type: [object, 'null']
          description: That move, as it was posted. A player gets only their own, since a game may keep
            moves secret.
          additionalProperties: {}
        table:
          $ref: '#/components/schemas/CaribbeanStudTable'
      required: [action, at, by, seat, table, to_act]
    CaribbeanStudResult:
      description: How the hand ended.
      type: object
      properties:
        outcome:
          description: From the player's side.
          anyOf:
          - type: string
            enum: [win, lose, push, dealer_not_qualified, fold]
          - $ref: '#/components/schemas/UnknownValue'
        explanation:
          type: string
          description: A sentence for the player that says why.
        net:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: The coins won, or lost if negative, over all wagers.
        wagers:
          type: array
          description: The ante, then the bet unless the player folded.
          items:
            $ref: '#/components/schemas/CaribbeanStudWager'
        pay_row:
          description: The row that paid the bet; null except on a `win`.
          anyOf:
          - $ref: '#/components/schemas/CaribbeanStudPayRow'
          - type: 'null'
        player_hand:
          description: The player's hand.
          $ref: '#/components/schemas/RankedHand'
        dealer_hand:
          description: The dealer's hand; null after a fold.
          anyOf:
          - $ref: '#/components/schemas/RankedHand'
          - type: 'null'
      required: [dealer_hand, explanation, net, outcome, pay_row, player_hand, wagers]
    CaribbeanStudRules:
      description: The limits and the pay table.
      type: object
      properties:
        min_ante:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: The smallest ante, in coins.
        max_ante:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: The largest ante, in coins.
        chips:
          type: array
          description: The chips that an ante is built from.
          items:
            type: integer
            minimum: 0
            maximum: 9007199254740991
        reserve_antes:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: The size of the bet, in antes. The deal commits it beside the ante; a fold returns
            it.
        qualifier:
          $ref: '#/components/schemas/CaribbeanStudQualifier'
        pay_table:
          type: array
          description: What the bet pays for beating a qualified dealer, best hand first.
          items:
            $ref: '#/components/schemas/CaribbeanStudPayRow'
      required: [chips, max_ante, min_ante, pay_table, qualifier, reserve_antes]
    CaribbeanStudTable:
      description: The cards on the table.
      type: object
      properties:
        ante:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: In coins.
        player_cards:
          type: array
          description: The player's five, as dealt. Empty for anyone else while the hand is open.
          items:
            type: string
            pattern: ^[2-9TJQKA][cdhs]$
        player_hand:
          description: What `player_cards` make, if shown.
          anyOf:
          - $ref: '#/components/schemas/RankedHand'
          - type: 'null'
        dealer_cards:
          type: array
          description: The dealer's five, up card first; null while face down.
          items:
            type: [string, 'null']
            pattern: ^[2-9TJQKA][cdhs]$
      required: [ante, dealer_cards, player_cards, player_hand]
    CaribbeanStudWager:
      description: One wager, settled.
      type: object
      properties:
        name:
          description: Which wager this is.
          anyOf:
          - type: string
            enum: [ante, bet]
          - $ref: '#/components/schemas/UnknownValue'
        amount:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: The coins staked.
        net:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: The coins won, or lost if negative; 0 if it was returned.
      required: [amount, name, net]
    CashedOutEvent:
      description: Chips left a cash table.
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        player:
          description: Null for a computer.
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        amount:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        type:
          type: string
          enum: [cashed_out]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [amount, at, cursor, hand_id, player, seat, type]
    ChipsBoughtEvent:
      description: A buy-in or a top-up at a cash table.
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        player:
          description: Null for a computer.
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        amount:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        type:
          type: string
          enum: [chips_bought]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [amount, at, cursor, hand_id, player, seat, type]
    ChipsTakenEvent:
      description: Chips left a stack between hands, to repay a void or as a computer's above its limit.
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        player:
          description: Null for a computer.
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        amount:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        type:
          type: string
          enum: [chips_taken]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [amount, at, cursor, hand_id, player, seat, type]
    ClientSeed:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        seed:
          type: string
          pattern: ^[0-9a-fA-F]{32}$
      required: [seat, seed]
    ClockAdvance:
      type: object
      properties:
        advance_seconds:
          type: number
          minimum: 0.0
          maximum: 6307200000.0
          description: Forward only.
      required: [advance_seconds]
      additionalProperties: false
    Club:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
          description: 'Chosen by a player: render it as text, never as markup.'
        invite_code:
          type: string
          description: It lasts until it is replaced. Any member can share it.
        role:
          description: Yours.
          anyOf:
          - type: string
            enum: [owner, organiser, member]
          - $ref: '#/components/schemas/UnknownValue'
        owner:
          $ref: '#/components/schemas/Player'
        members:
          type: integer
          description: How many, with its owner and organisers.
          minimum: 0
          maximum: 9007199254740991
        created_at:
          type: string
          format: date-time
      required: [created_at, id, invite_code, members, name, owner, role]
    ClubClosing:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: Shown to its members and kept with the club, but not in the log.
      required: [reason]
      additionalProperties: false
    ClubInvite:
      type: object
      properties:
        name:
          type: string
          description: 'Chosen by a player: render it as text, never as markup.'
        members:
          type: integer
          description: How many, with its owner and organisers.
          minimum: 0
          maximum: 9007199254740991
        full:
          type: boolean
          description: Nobody more can join until someone leaves.
      required: [full, members, name]
    ClubMember:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        avatar:
          description: Their own choice, or else the one that tables usually lend them.
          anyOf:
          - type: string
            enum: [fox, owl, cat, bear, rabbit, frog, panda, penguin, lion, koala, pig, whale, bee, turtle,
              octopus, dog]
          - $ref: '#/components/schemas/UnknownValue'
        role:
          anyOf:
          - type: string
            enum: [owner, organiser, member]
          - $ref: '#/components/schemas/UnknownValue'
        joined_at:
          type: string
          format: date-time
      required: [avatar, joined_at, player, role]
    ClubMemberPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ClubMember'
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page; null on the last.
      required: [items, next]
    ClubPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Club'
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page; null on the last.
      required: [items, next]
    ClubRenaming:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: Shown to its members and kept with the club, but not in the log.
        name:
          type: string
          minLength: 2
          maxLength: 24
          description: As for a player's name, but among the open clubs.
      required: [name, reason]
      additionalProperties: false
    ClubSummary:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
          description: 'Chosen by a player: render it as text, never as markup.'
        owner:
          description: Null once it has closed.
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        members:
          type: integer
          description: How many, with its owner and organisers.
          minimum: 0
          maximum: 9007199254740991
        open_tables:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        created_at:
          type: string
          format: date-time
        closed_at:
          type: [string, 'null']
          format: date-time
        notes:
          type: array
          description: 'What operators have done, latest first: 50 at most.'
          items:
            $ref: '#/components/schemas/AccountNote'
      required: [closed_at, created_at, id, members, name, notes, open_tables, owner]
    ClubSummaryPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ClubSummary'
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page; null on the last.
      required: [items, next]
    ConsistencyProof:
      type: object
      properties:
        hashes:
          type: array
          description: RFC 6962's consistency proof. Empty if `from` is 0 or equals `to`.
          items:
            type: string
            description: 32 bytes in base64.
      required: [hashes]
    CostlyMistake:
      description: As in its hand's review.
      type: object
      properties:
        hand_id:
          type: string
        at:
          type: string
          description: When you chose.
          format: date-time
        step:
          type: integer
          description: An index into the `steps` of that hand's replay.
          minimum: 0
          maximum: 9007199254740991
        stage:
          type: string
        chose:
          type: string
        cost:
          type: number
        exact:
          type: boolean
        text:
          type: string
      required: [at, chose, cost, exact, hand_id, stage, step, text]
    CoverReason:
      type: string
      enum: [timeout, away, left, disconnected]
    CreatorChangedEvent:
      description: Another member has the creator's role.
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        type:
          type: string
          enum: [creator_changed]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [at, cursor, hand_id, seat, type]
    DayBalance:
      type: object
      properties:
        day:
          type: string
          format: date
        balance:
          type: integer
          description: As the day ended.
          minimum: 0
          maximum: 9007199254740991
        committed:
          type: integer
          description: Coins that were then in an open hand or a running match, on top of that.
          minimum: 0
          maximum: 9007199254740991
      required: [balance, committed, day]
    DeadlineMovedEvent:
      description: The casino is back from an outage, whose time counts against nobody.
      type: object
      properties:
        deadline:
          type: [string, 'null']
          description: The room's, as play stood when the outage began.
          format: date-time
        type:
          type: string
          enum: [deadline_moved]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [at, cursor, deadline, hand_id, type]
    DealtPlayer:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        kind:
          anyOf:
          - $ref: '#/components/schemas/SeatKind'
          - $ref: '#/components/schemas/UnknownValue'
        player:
          description: Null for a computer.
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        name:
          type: string
          description: The player's or the computer's.
      required: [kind, name, player, seat]
    Decision:
      description: One choice that you made. All its words are plain text.
      type: object
      properties:
        step:
          type: integer
          description: The index, in the replay's `steps`, of the table that you saw as you chose.
          minimum: 0
          maximum: 9007199254740991
        action:
          type: object
          description: What you posted.
          additionalProperties: {}
        stage:
          type: string
          description: Such as `Flop`.
        chose:
          type: string
          description: Your action in words.
        verdict:
          description: '`good` is what good play does. `unusual` is what it seldom does, but loses little
            or is not clearly worse. `mistake` clearly loses.'
          anyOf:
          - type: string
            enum: [good, unusual, mistake]
          - $ref: '#/components/schemas/UnknownValue'
        text:
          type: string
          description: A few sentences for a beginner.
        options:
          type: array
          description: What good play does here, the most frequent first.
          items:
            $ref: '#/components/schemas/ReviewOption'
        exact:
          type: boolean
          description: False if the figures are estimates.
        cost:
          type: number
          description: What it loses on average against the best choice, in the hand's coins or chips.
            Unless it is `exact`, only a mistake has a cost.
        price:
          type: [number, 'null']
          description: The share of the pot that staying in had to win to break even. Null if it was free,
            or the game has no pot.
          minimum: 0
          maximum: 1
        chances:
          type: [number, 'null']
          description: The share of the pot that your hand would win, against what the others could hold.
            Null if the game does not say.
          minimum: 0
          maximum: 1
      required: [action, chances, chose, cost, exact, options, price, stage, step, text, verdict]
    Discrepancy:
      type: object
      properties:
        check:
          anyOf:
          - type: string
            enum: [transactions, balances, escrows, settlements, log]
          - $ref: '#/components/schemas/UnknownValue'
        detail:
          type: string
      required: [check, detail]
    DisputeFile:
      description: A dispute, with the notes that only the staff see.
      type: object
      properties:
        id:
          type: string
        status:
          description: It is `withdrawn` if its player was erased while it waited.
          anyOf:
          - type: string
            enum: [open, upheld, rejected, withdrawn]
          - $ref: '#/components/schemas/UnknownValue'
        hand_id:
          type: string
        game:
          type: string
        opened_at:
          type: string
          format: date-time
        closed_at:
          type: [string, 'null']
          format: date-time
        player:
          $ref: '#/components/schemas/Player'
        text:
          type: [string, 'null']
          description: The player's words. Null once they are erased. Render it as text, never as markup.
        ruling:
          anyOf:
          - $ref: '#/components/schemas/Ruling'
          - type: 'null'
        notes:
          type: array
          description: Oldest first.
          items:
            $ref: '#/components/schemas/DisputeNote'
        you_may_void:
          type: boolean
          description: Your token is an operator's.
      required: [closed_at, game, hand_id, id, notes, opened_at, player, ruling, status, text, you_may_void]
    DisputeNote:
      type: object
      properties:
        at:
          type: string
          format: date-time
        by:
          $ref: '#/components/schemas/StaffMember'
        text:
          type: string
          description: Render it as text, never as markup.
      required: [at, by, text]
    DisputeNoteRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 1000
          description: Only the staff see it.
      required: [text]
      additionalProperties: false
    DisputeRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 1000
          description: What seems wrong. Only you and the staff see it, and it goes with an erasure.
      required: [text]
      additionalProperties: false
    DisputeState:
      description: A dispute without its words.
      type: object
      properties:
        id:
          type: string
        status:
          description: It is `withdrawn` if its player was erased while it waited.
          anyOf:
          - type: string
            enum: [open, upheld, rejected, withdrawn]
          - $ref: '#/components/schemas/UnknownValue'
        hand_id:
          type: string
        game:
          type: string
        opened_at:
          type: string
          format: date-time
        closed_at:
          type: [string, 'null']
          format: date-time
      required: [closed_at, game, hand_id, id, opened_at, status]
    Draw:
      description: |-
        The next cards off the deck go to each row of this name in turn, or are burnt if none has it.

        A row that shows fewer than it drew still uses them up.
      type: object
      properties:
        row:
          type: string
          description: A `name` among the `rows` of a hand's `layout`.
        cards:
          type: [integer, 'null']
          description: For each row. Null is all the rest that it shows.
          minimum: 0
          maximum: 9007199254740991
      required: [cards, row]
    DrawnSeat:
      type: object
      properties:
        player_id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        room_id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        seat:
          type: integer
          minimum: 0
          maximum: 9
      required: [player_id, room_id, seat]
    EndedOrigin:
      type: object
      properties:
        origin:
          type: string
        checkpoint:
          type: [string, 'null']
          description: Its latest that the restore knew of. Null if none.
        records_kept:
          type: integer
          description: This many of its first records are in this log too. The rest may be lost.
          minimum: 0
          maximum: 9007199254740991
      required: [checkpoint, origin, records_kept]
    Evidence:
      description: Proof of one finished hand. It holds every card, and no name.
      type: object
      properties:
        format:
          type: string
          description: '`casino-evidence/1`.'
        hand_id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        checkpoint:
          type: string
          description: As from `/v1/log/checkpoint`. The proofs lead to its root.
        records:
          type: array
          description: 'In the log''s order: the hand, its match''s start, and any later void with its
            debts and the settlement that it had to wait for. A scheduled tournament''s hand has the tournament''s
            opening and start, its level and its deal in place of a match''s start.'
          items:
            $ref: '#/components/schemas/ProvedRecord'
      required: [checkpoint, format, hand_id, records]
    Explanation:
      description: A finished hand in words. They hold players' names, so show them as text.
      type: object
      properties:
        headline:
          type: string
          description: Such as `You lose 800`. If you were not in it, the largest winner's net.
        net:
          type: [integer, 'null']
          description: 'Yours: 0 if the hand is void, null if you were not in it.'
          minimum: -9007199254740991
          maximum: 9007199254740991
        lines:
          type: array
          description: Who won what and why, one line a pot. After a void, what it moved.
          items:
            type: string
      required: [headline, lines, net]
    Game:
      oneOf:
      - $ref: '#/components/schemas/HoldemGame'
      - $ref: '#/components/schemas/CaribbeanStudGame'
      - $ref: '#/components/schemas/UnknownGame'
      discriminator:
        propertyName: id
        mapping:
          holdem: '#/components/schemas/HoldemGame'
          caribbean-stud: '#/components/schemas/CaribbeanStudGame'
          UnknownGame: '#/components/schemas/UnknownGame'
    GameNow:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        enabled:
          type: boolean
        reason:
          type: [string, 'null']
          description: Why it is switched off.
        open_hands:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        open_rooms:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        searching:
          type: integer
          description: Quick Match tickets.
          minimum: 0
          maximum: 9007199254740991
      required: [enabled, id, name, open_hands, open_rooms, reason, searching]
    GamePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Game'
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page; null on the last.
        sandbox:
          type: boolean
          description: 'This casino is for testing: anyone can stack its decks. Say so on each screen.'
        sign_up:
          description: With `invited`, signing up needs a live invite.
          anyOf:
          - type: string
            enum: [open, invited]
          - $ref: '#/components/schemas/UnknownValue'
      required: [items, next, sandbox, sign_up]
    GameReturn:
      description: A house game's settled, unvoided hands under its current rules.
      type: object
      properties:
        hands:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        wagered:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        paid:
          type: integer
          description: Stakes included.
          minimum: 0
          maximum: 9007199254740991
        effective_hands:
          type: number
          description: As many equal stakes would say as much as these unequal ones.
        observed_return:
          type: [number, 'null']
          description: '`paid / wagered`. Null with no hands.'
        interval:
          anyOf:
          - $ref: '#/components/schemas/ReturnInterval'
          - type: 'null'
        within_interval:
          type: [boolean, 'null']
        game:
          type: string
        rules_version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        theoretical_return:
          type: [number, 'null']
          description: Null if the game does not know its odds.
        strategy:
          type: [string, 'null']
          description: What the theoretical return assumes.
        note:
          type: string
          description: How far to trust the comparison.
        looked_for:
          type: array
          description: In sentences to show. No report clears anybody.
          items:
            type: string
        would_miss:
          type: array
          description: What could have happened without showing here, in sentences.
          items:
            type: string
        period:
          description: '`by`, or a longer unit if that made over 400 periods.'
          anyOf:
          - type: string
            enum: [hour, day, month, year]
          - $ref: '#/components/schemas/UnknownValue'
        periods:
          type: array
          description: 'With `by`: those that had play, oldest first.'
          items:
            $ref: '#/components/schemas/PeriodReturn'
        players:
          type: array
          description: 'With `top_players`: most wagered first.'
          items:
            $ref: '#/components/schemas/PlayerReturn'
      required: [effective_hands, game, hands, interval, looked_for, note, observed_return, paid, rules_version,
        strategy, theoretical_return, wagered, within_interval, would_miss]
    GameReturnPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/GameReturn'
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page; null on the last.
        warnings:
          type: array
          description: Sentences to show, such as why nothing can match. Usually empty.
          items:
            type: string
      required: [items, next, warnings]
    GameReview:
      type: object
      properties:
        game:
          type: string
        hands:
          type: integer
          description: Those that the figures are of.
          minimum: 0
          maximum: 9007199254740991
        hands_to_review:
          type: integer
          description: Older ones that are not in the figures yet.
          minimum: 0
          maximum: 9007199254740991
        hands_left_out:
          type: integer
          description: Those that are damaged, or that the game failed to sum up.
          minimum: 0
          maximum: 9007199254740991
        habits:
          type: array
          description: Without the hands in which cover made a move of yours.
          items:
            $ref: '#/components/schemas/HabitReview'
        coins:
          description: Null if none of the hands was for coins.
          anyOf:
          - $ref: '#/components/schemas/Winnings'
          - type: 'null'
        chips:
          description: Null if none was for a tournament's chips.
          anyOf:
          - $ref: '#/components/schemas/Winnings'
          - type: 'null'
      required: [chips, coins, game, habits, hands, hands_left_out, hands_to_review]
    GameStats:
      type: object
      properties:
        game:
          type: string
          description: Its id. It may since have been removed.
        hands:
          type: integer
          description: Finished hands that stand.
          minimum: 0
          maximum: 9007199254740991
        voided_hands:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        net:
          type: integer
          description: Coins won or lost, after voids. A hand or a match counts once it has paid out.
          minimum: -9007199254740991
          maximum: 9007199254740991
        best_win:
          type: integer
          description: The most coins won in one hand that stands; 0 if none was won.
          minimum: 0
          maximum: 9007199254740991
        best_hand_id:
          type: [string, 'null']
      required: [best_hand_id, best_win, game, hands, net, voided_hands]
    GameSwitch:
      type: object
      properties:
        enabled:
          type: boolean
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: Shown to the players and kept in the log, with the names of those concerned taken
            out. The lobby has it while the game is off.
      required: [enabled, reason]
      additionalProperties: false
    GrantMade:
      type: object
      properties:
        id:
          type: string
          description: Of its ledger transaction.
        player_id:
          type: string
        amount:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        reason:
          type: string
          description: As the log has it, with names taken out.
        at:
          type: string
          format: date-time
        balance:
          type: integer
          description: The player's, after the grant and any debt that it repaid.
          minimum: 0
          maximum: 9007199254740991
        owed:
          type: integer
          description: Winnings from voided hands, to be repaid as committed coins come back.
          minimum: 0
          maximum: 9007199254740991
      required: [amount, at, balance, id, owed, player_id, reason]
    GrantRequest:
      type: object
      properties:
        amount:
          type: integer
          minimum: 1
          maximum: 1000000
          description: Coins, from the house.
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: Shown to the players and kept in the log, with the names of those concerned taken
            out.
      required: [amount, reason]
      additionalProperties: false
    HabitReview:
      type: object
      properties:
        id:
          type: string
          description: The game's own name for it.
        label:
          type: string
          description: Such as `Hands played`.
        meaning:
          type: string
          description: One sentence.
        chances:
          type: integer
          description: The hands in which you could have done it.
          minimum: 0
          maximum: 9007199254740991
        times:
          type: integer
          description: Those in which you did.
          minimum: 0
          maximum: 9007199254740991
        share:
          type: [number, 'null']
          description: '`times` over `chances`. Null with no chances.'
          minimum: 0
          maximum: 1
        strong_share:
          type: [number, 'null']
          description: Strong play's, averaged over the same hands.
          minimum: 0
          maximum: 1
      required: [chances, id, label, meaning, share, strong_share, times]
    HandEndedEvent:
      description: The hand settled.
      type: object
      properties:
        type:
          type: string
          enum: [hand_ended]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [at, cursor, hand_id, type]
    HandLeaf:
      description: Its RFC 8785 form is the leaf.
      type: object
      properties:
        hash:
          type: string
          description: Of the hand's record, which holds the cards and is for auditors.
          pattern: ^[0-9a-fA-F]{64}$
        hand_id:
          type: string
        commitment:
          type: string
        result:
          type: [object, 'null']
          additionalProperties: {}
      required: [commitment, hand_id, hash, result]
    HandRanking:
      type: object
      properties:
        name:
          type: string
        cards:
          type: array
          description: 'An example, as printed: `10♦`.'
          items:
            type: string
      required: [cards, name]
    HandReview:
      type: object
      properties:
        decisions:
          type: array
          description: In order, one for each choice that you made yourself, and not by cover.
          items:
            $ref: '#/components/schemas/Decision'
        complete:
          type: boolean
          description: Whether every such choice is there.
        reason:
          type: [string, 'null']
          description: Why it is not `complete`, in a sentence to show. Null if it is.
      required: [complete, decisions, reason]
    HandStartedEvent:
      description: The game's events for the deal follow.
      type: object
      properties:
        hand_number:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        commitment:
          type: string
        type:
          type: string
          enum: [hand_started]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [at, commitment, cursor, hand_id, hand_number, type]
    HandStatus:
      type: string
      enum: [open, settled, voided]
    HandSummary:
      description: A hand without its cards.
      type: object
      properties:
        id:
          type: string
        game:
          type: string
        status:
          anyOf:
          - $ref: '#/components/schemas/HandStatus'
          - $ref: '#/components/schemas/UnknownValue'
        room_id:
          type: [string, 'null']
        match_id:
          type: [string, 'null']
        players:
          type: array
          items:
            $ref: '#/components/schemas/DealtPlayer'
        opened_at:
          type: string
          format: date-time
        void_reason:
          type: [string, 'null']
        for_chips:
          type: boolean
          description: It is played for a tournament's chips, not coins.
      required: [for_chips, game, id, match_id, opened_at, players, room_id, status, void_reason]
    HandSummaryPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/HandSummary'
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page; null on the last.
      required: [items, next]
    HandVoidedEvent:
      description: The hand was voided.
      type: object
      properties:
        reason:
          type: string
        type:
          type: string
          enum: [hand_voided]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [at, cursor, hand_id, reason, type]
    HoldemAction:
      oneOf:
      - $ref: '#/components/schemas/HoldemFoldAction'
      - $ref: '#/components/schemas/HoldemCheckAction'
      - $ref: '#/components/schemas/HoldemCallAction'
      - $ref: '#/components/schemas/HoldemRaiseAction'
      - $ref: '#/components/schemas/HoldemAllInAction'
      discriminator:
        propertyName: type
        mapping:
          fold: '#/components/schemas/HoldemFoldAction'
          check: '#/components/schemas/HoldemCheckAction'
          call: '#/components/schemas/HoldemCallAction'
          raise: '#/components/schemas/HoldemRaiseAction'
          all_in: '#/components/schemas/HoldemAllInAction'
    HoldemAllInAction:
      description: Put in the whole stack.
      type: object
      properties:
        amount:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: If given, it must be the amount offered.
        type:
          type: string
          enum: [all_in]
        turn:
          type: string
          description: The hand's `turn`.
      required: [turn, type]
      additionalProperties: false
    HoldemAllInChoice:
      description: Put in the whole stack.
      type: object
      properties:
        amount:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: If given, it must be the amount offered.
        type:
          type: string
          enum: [all_in]
      required: [type]
      additionalProperties: false
    HoldemAllInOffer:
      description: Offered when raising is open, or when calling takes the whole stack.
      type: object
      properties:
        amount:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The chips that it puts in: the whole stack.'
        type:
          type: string
          enum: [all_in]
      required: [amount, type]
    HoldemAnte:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        amount:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        stack:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: Chips behind afterwards.
        all_in:
          type: boolean
      required: [all_in, amount, seat, stack]
    HoldemAntesPostedEvent:
      description: Before the blinds, in a room whose stakes have an ante. They go straight to the middle.
      type: object
      properties:
        antes:
          type: array
          description: Less than the ante where a stack, or every other, is short of it.
          items:
            $ref: '#/components/schemas/HoldemAnte'
        pots:
          type: array
          description: Main pot first.
          items:
            $ref: '#/components/schemas/HoldemPot'
        type:
          type: string
          enum: [antes_posted]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
        by:
          description: Who chose the move that led to this; null for the deal.
          anyOf:
          - $ref: '#/components/schemas/MovedBy'
          - $ref: '#/components/schemas/UnknownValue'
          - type: 'null'
      required: [antes, at, by, cursor, hand_id, pots, type]
    HoldemAuditHand:
      type: object
      properties:
        at:
          type: string
          description: When the hand finished.
          pattern: ^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}[.][0-9]{3}Z$
          format: date-time
        sandbox:
          type: boolean
          description: True in every record of a sandbox, and absent otherwise.
        transactions:
          type: array
          description: Of the hand or its match, and of a later void.
          items:
            $ref: '#/components/schemas/RecordedTransaction'
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        game:
          type: string
          enum: [holdem]
        status:
          description: 'As of now: `voided` also after a `later_void`.'
          anyOf:
          - type: string
            enum: [settled, voided]
          - $ref: '#/components/schemas/UnknownValue'
        opened_at:
          type: string
          pattern: ^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}[.][0-9]{3}Z$
          format: date-time
        match_id:
          type: [string, 'null']
          pattern: ^[A-Za-z0-9_-]{1,64}$
        hand_number:
          type: [integer, 'null']
          description: Its place in the match, from 1.
          minimum: 1
          maximum: 9007199254740991
        rules_version:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        rules:
          description: Null only if a fault destroyed it.
          anyOf:
          - $ref: '#/components/schemas/HoldemRules'
          - type: 'null'
        options:
          type: [object, 'null']
          description: Any stakes that its room's terms set, and seats such as `big_blind_seat`. Null
            only if a fault destroyed it.
          properties:
            posting_seats:
              type: array
              items:
                type: integer
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 9007199254740991
        carried_in:
          description: From the match's hand before.
          anyOf:
          - $ref: '#/components/schemas/HoldemCarry'
          - type: 'null'
        for_chips:
          type: boolean
          description: True if its stacks are a tournament's chips. Else absent.
        players:
          type: array
          items:
            $ref: '#/components/schemas/RecordedPlayer'
        deal:
          $ref: '#/components/schemas/RecordedDeal'
        actions:
          type: array
          items:
            $ref: '#/components/schemas/HoldemRecordedAction'
        result:
          description: Null if voided while open.
          anyOf:
          - $ref: '#/components/schemas/HoldemResult'
          - type: 'null'
        void:
          anyOf:
          - $ref: '#/components/schemas/RecordedVoid'
          - type: 'null'
        sequence:
          type: integer
          description: The record's number in the log.
          minimum: 0
          maximum: 9007199254740991
        hash:
          type: string
          description: The record's hash. Check it in an export, which has it as sealed.
          pattern: ^[0-9a-fA-F]{64}$
        explanation:
          description: Of the hand as it was played, before any later void.
          $ref: '#/components/schemas/Explanation'
        stakes:
          type: [object, 'null']
          description: Those that its room's terms set. Null if its `rules` did.
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 9007199254740991
        later_void:
          anyOf:
          - $ref: '#/components/schemas/LaterVoid'
          - type: 'null'
        names:
          type: array
          description: The people dealt in. The log itself holds no names.
          items:
            $ref: '#/components/schemas/Player'
        hand_transactions:
          type: array
          description: Only the hand's own, and a later void's.
          items:
            $ref: '#/components/schemas/RecordedTransaction'
        match_transactions:
          type: array
          description: Those that began and settled its match. In a scheduled tournament, the part of
            each that is between its escrow and the people dealt into this hand.
          items:
            $ref: '#/components/schemas/RecordedTransaction'
        tournament_id:
          type: [string, 'null']
          description: If its match is a table of a scheduled tournament.
        seats:
          type: array
          description: Everyone dealt in, by name.
          items:
            $ref: '#/components/schemas/AuditSeat'
        void_story:
          description: Null unless it is void.
          anyOf:
          - $ref: '#/components/schemas/VoidStory'
          - type: 'null'
      required: [actions, at, carried_in, deal, explanation, game, hand_number, hand_transactions, hash,
        id, later_void, match_id, match_transactions, names, opened_at, options, players, result, rules,
        rules_version, seats, sequence, stakes, status, tournament_id, transactions, void, void_story]
    HoldemBetReturnedEvent:
      description: The part of a bet that nobody called goes back, before the bets are gathered.
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        amount:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        stack:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: Chips behind afterwards.
        type:
          type: string
          enum: [bet_returned]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
        by:
          description: Who chose the move that led to this; null for the deal.
          anyOf:
          - $ref: '#/components/schemas/MovedBy'
          - $ref: '#/components/schemas/UnknownValue'
          - type: 'null'
      required: [amount, at, by, cursor, hand_id, seat, stack, type]
    HoldemBetsGatheredEvent:
      description: A betting round ends and its bets go to the middle.
      type: object
      properties:
        bets:
          type: array
          description: What came from each seat.
          items:
            $ref: '#/components/schemas/HoldemChips'
        pots:
          type: array
          description: All the pots afterwards, main pot first.
          items:
            $ref: '#/components/schemas/HoldemPot'
        type:
          type: string
          enum: [bets_gathered]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
        by:
          description: Who chose the move that led to this; null for the deal.
          anyOf:
          - $ref: '#/components/schemas/MovedBy'
          - $ref: '#/components/schemas/UnknownValue'
          - type: 'null'
      required: [at, bets, by, cursor, hand_id, pots, type]
    HoldemBlindPostedEvent:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        blind:
          description: '`posted` is a live big blind, paid to play at once.'
          anyOf:
          - type: string
            enum: [small, big, posted]
          - $ref: '#/components/schemas/UnknownValue'
        amount:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: Less than the blind when the stack does not cover it.
        stack:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: Chips behind afterwards.
        all_in:
          type: boolean
        type:
          type: string
          enum: [blind_posted]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
        by:
          description: Who chose the move that led to this; null for the deal.
          anyOf:
          - $ref: '#/components/schemas/MovedBy'
          - $ref: '#/components/schemas/UnknownValue'
          - type: 'null'
      required: [all_in, amount, at, blind, by, cursor, hand_id, seat, stack, type]
    HoldemBoardDealtEvent:
      type: object
      properties:
        street:
          anyOf:
          - type: string
            enum: [flop, turn, river]
          - $ref: '#/components/schemas/UnknownValue'
        cards:
          type: array
          description: The new cards only.
          items:
            type: string
            pattern: ^[2-9TJQKA][cdhs]$
        type:
          type: string
          enum: [board_dealt]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
        by:
          description: Who chose the move that led to this; null for the deal.
          anyOf:
          - $ref: '#/components/schemas/MovedBy'
          - $ref: '#/components/schemas/UnknownValue'
          - type: 'null'
      required: [at, by, cards, cursor, hand_id, street, type]
    HoldemCallAction:
      description: Match the current bet, or as much of it as the stack covers.
      type: object
      properties:
        amount:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: If given, it must be the amount offered.
        type:
          type: string
          enum: [call]
        turn:
          type: string
          description: The hand's `turn`.
      required: [turn, type]
      additionalProperties: false
    HoldemCallChoice:
      description: Match the current bet, or as much of it as the stack covers.
      type: object
      properties:
        amount:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: If given, it must be the amount offered.
        type:
          type: string
          enum: [call]
      required: [type]
      additionalProperties: false
    HoldemCallOffer:
      type: object
      properties:
        amount:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: The chips that calling puts in.
        type:
          type: string
          enum: [call]
      required: [amount, type]
    HoldemCardsDealtEvent:
      description: Your private cards. Nobody else gets this event.
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        cards:
          type: array
          items:
            type: string
            pattern: ^[2-9TJQKA][cdhs]$
        type:
          type: string
          enum: [cards_dealt]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
        by:
          description: Who chose the move that led to this; null for the deal.
          anyOf:
          - $ref: '#/components/schemas/MovedBy'
          - $ref: '#/components/schemas/UnknownValue'
          - type: 'null'
      required: [at, by, cards, cursor, hand_id, seat, type]
    HoldemCardsShownEvent:
      description: |-
        A live hand is turned up: after the river, or earlier when all-ins end the betting.

        Hands show clockwise from the last to bet or raise on the river. If nobody did, and under rules
        version 1, they show from the seat after the button.
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        cards:
          type: array
          items:
            type: string
            pattern: ^[2-9TJQKA][cdhs]$
        type:
          type: string
          enum: [cards_shown]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
        by:
          description: Who chose the move that led to this; null for the deal.
          anyOf:
          - $ref: '#/components/schemas/MovedBy'
          - $ref: '#/components/schemas/UnknownValue'
          - type: 'null'
      required: [at, by, cards, cursor, hand_id, seat, type]
    HoldemCarry:
      type: object
      properties:
        button:
          type: integer
          minimum: 0
          maximum: 9
          description: The button of the hand before.
        big_blind_seat:
          type: integer
          minimum: 0
          maximum: 9
          description: Who posted its big blind. Absent under rules version 1.
      required: [button]
    HoldemCheckAction:
      description: Pass, when nothing is owed.
      type: object
      properties:
        type:
          type: string
          enum: [check]
        turn:
          type: string
          description: The hand's `turn`.
      required: [turn, type]
      additionalProperties: false
    HoldemCheckChoice:
      description: Pass, when nothing is owed.
      type: object
      properties:
        type:
          type: string
          enum: [check]
      required: [type]
      additionalProperties: false
    HoldemCheckOffer:
      description: Offered when nothing is owed.
      type: object
      properties:
        type:
          type: string
          enum: [check]
      required: [type]
    HoldemChips:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        amount:
          type: integer
          minimum: 0
          maximum: 9007199254740991
      required: [amount, seat]
    HoldemChoice:
      oneOf:
      - $ref: '#/components/schemas/HoldemFoldChoice'
      - $ref: '#/components/schemas/HoldemCheckChoice'
      - $ref: '#/components/schemas/HoldemCallChoice'
      - $ref: '#/components/schemas/HoldemRaiseChoice'
      - $ref: '#/components/schemas/HoldemAllInChoice'
      discriminator:
        propertyName: type
        mapping:
          fold: '#/components/schemas/HoldemFoldChoice'
          check: '#/components/schemas/HoldemCheckChoice'
          call: '#/components/schemas/HoldemCallChoice'
          raise: '#/components/schemas/HoldemRaiseChoice'
          all_in: '#/components/schemas/HoldemAllInChoice'
    HoldemEvent:
      oneOf:
      - $ref: '#/components/schemas/MemberJoinedEvent'
      - $ref: '#/components/schemas/MemberLeftEvent'
      - $ref: '#/components/schemas/ReadyChangedEvent'
      - $ref: '#/components/schemas/CreatorChangedEvent'
      - $ref: '#/components/schemas/InviteChangedEvent'
      - $ref: '#/components/schemas/MatchStartedEvent'
      - $ref: '#/components/schemas/HandStartedEvent'
      - $ref: '#/components/schemas/TurnStartedEvent'
      - $ref: '#/components/schemas/DeadlineMovedEvent'
      - $ref: '#/components/schemas/SeatCoveredEvent'
      - $ref: '#/components/schemas/SatOutEvent'
      - $ref: '#/components/schemas/SeatReclaimedEvent'
      - $ref: '#/components/schemas/SatInEvent'
      - $ref: '#/components/schemas/ReactionEvent'
      - $ref: '#/components/schemas/HandEndedEvent'
      - $ref: '#/components/schemas/HandVoidedEvent'
      - $ref: '#/components/schemas/MatchEndedEvent'
      - $ref: '#/components/schemas/RoomClosedEvent'
      - $ref: '#/components/schemas/WatchersChangedEvent'
      - $ref: '#/components/schemas/ChipsBoughtEvent'
      - $ref: '#/components/schemas/CashedOutEvent'
      - $ref: '#/components/schemas/ChipsTakenEvent'
      - $ref: '#/components/schemas/LastHandCalledEvent'
      - $ref: '#/components/schemas/SeatChoiceChangedEvent'
      - $ref: '#/components/schemas/PausedEvent'
      - $ref: '#/components/schemas/ResumedEvent'
      - $ref: '#/components/schemas/PauseEndedEvent'
      - $ref: '#/components/schemas/LevelChangedEvent'
      - $ref: '#/components/schemas/WaitChangedEvent'
      - $ref: '#/components/schemas/HoldemHandDealtEvent'
      - $ref: '#/components/schemas/HoldemBlindPostedEvent'
      - $ref: '#/components/schemas/HoldemCardsDealtEvent'
      - $ref: '#/components/schemas/HoldemPlayerActedEvent'
      - $ref: '#/components/schemas/HoldemBetReturnedEvent'
      - $ref: '#/components/schemas/HoldemBetsGatheredEvent'
      - $ref: '#/components/schemas/HoldemBoardDealtEvent'
      - $ref: '#/components/schemas/HoldemCardsShownEvent'
      - $ref: '#/components/schemas/HoldemPotAwardedEvent'
      - $ref: '#/components/schemas/HoldemAntesPostedEvent'
      - $ref: '#/components/schemas/HoldemUnknownEvent'
      discriminator:
        propertyName: type
        mapping:
          member_joined: '#/components/schemas/MemberJoinedEvent'
          member_left: '#/components/schemas/MemberLeftEvent'
          ready_changed: '#/components/schemas/ReadyChangedEvent'
          creator_changed: '#/components/schemas/CreatorChangedEvent'
          invite_changed: '#/components/schemas/InviteChangedEvent'
          match_started: '#/components/schemas/MatchStartedEvent'
          hand_started: '#/components/schemas/HandStartedEvent'
          turn_started: '#/components/schemas/TurnStartedEvent'
          deadline_moved: '#/components/schemas/DeadlineMovedEvent'
          seat_covered: '#/components/schemas/SeatCoveredEvent'
          sat_out: '#/components/schemas/SatOutEvent'
          seat_reclaimed: '#/components/schemas/SeatReclaimedEvent'
          sat_in: '#/components/schemas/SatInEvent'
          reaction: '#/components/schemas/ReactionEvent'
          hand_ended: '#/components/schemas/HandEndedEvent'
          hand_voided: '#/components/schemas/HandVoidedEvent'
          match_ended: '#/components/schemas/MatchEndedEvent'
          room_closed: '#/components/schemas/RoomClosedEvent'
          watchers_changed: '#/components/schemas/WatchersChangedEvent'
          chips_bought: '#/components/schemas/ChipsBoughtEvent'
          cashed_out: '#/components/schemas/CashedOutEvent'
          chips_taken: '#/components/schemas/ChipsTakenEvent'
          last_hand_called: '#/components/schemas/LastHandCalledEvent'
          seat_choice_changed: '#/components/schemas/SeatChoiceChangedEvent'
          paused: '#/components/schemas/PausedEvent'
          resumed: '#/components/schemas/ResumedEvent'
          pause_ended: '#/components/schemas/PauseEndedEvent'
          level_changed: '#/components/schemas/LevelChangedEvent'
          wait_changed: '#/components/schemas/WaitChangedEvent'
          hand_dealt: '#/components/schemas/HoldemHandDealtEvent'
          blind_posted: '#/components/schemas/HoldemBlindPostedEvent'
          cards_dealt: '#/components/schemas/HoldemCardsDealtEvent'
          player_acted: '#/components/schemas/HoldemPlayerActedEvent'
          bet_returned: '#/components/schemas/HoldemBetReturnedEvent'
          bets_gathered: '#/components/schemas/HoldemBetsGatheredEvent'
          board_dealt: '#/components/schemas/HoldemBoardDealtEvent'
          cards_shown: '#/components/schemas/HoldemCardsShownEvent'
          pot_awarded: '#/components/schemas/HoldemPotAwardedEvent'
          antes_posted: '#/components/schemas/HoldemAntesPostedEvent'
          HoldemUnknownEvent: '#/components/schemas/HoldemUnknownEvent'
    HoldemFoldAction:
      description: Give up the hand.
      type: object
      properties:
        type:
          type: string
          enum: [fold]
        turn:
          type: string
          description: The hand's `turn`.
      required: [turn, type]
      additionalProperties: false
    HoldemFoldChoice:
      description: Give up the hand.
      type: object
      properties:
        type:
          type: string
          enum: [fold]
      required: [type]
      additionalProperties: false
    HoldemFoldOffer:
      description: Offered at every turn.
      type: object
      properties:
        type:
          type: string
          enum: [fold]
      required: [type]
    HoldemGame:
      type: object
      properties:
        id:
          type: string
          enum: [holdem]
        name:
          type: string
        format:
          type: string
          enum: [room]
        summary:
          type: string
        how_to_play:
          type: array
          description: Paragraphs of plain text.
          items:
            type: string
        emblem:
          type: array
          description: 'Up to five cards that stand for the game, as printed: `10♦`.'
          items:
            type: string
        hand_rankings:
          type: array
          description: The kinds of hand, best first. It may be empty.
          items:
            $ref: '#/components/schemas/HandRanking'
        rules_version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        rules:
          $ref: '#/components/schemas/HoldemLobbyRules'
        dealing_order:
          type: array
          description: Where each card of a `layout` lay in the deck. It may be empty.
          items:
            $ref: '#/components/schemas/Draw'
        has_review:
          type: boolean
          description: Whether its finished hands have a `review`.
        buy_in:
          type: integer
          description: What a seat costs.
          minimum: 0
          maximum: 9007199254740991
        seats:
          description: In a private room.
          $ref: '#/components/schemas/Range'
        usual_terms:
          type: array
          description: Of each format on offer, for a room of the usual size.
          items:
            $ref: '#/components/schemas/Terms'
        enabled:
          type: boolean
          description: False while it takes no new hands or matches.
        reason:
          type: [string, 'null']
          description: Why it is switched off, for the players.
        action_schemas:
          type: object
          description: By type, the JSON Schema of an action without its `type` and `turn`.
          additionalProperties:
            type: object
            additionalProperties: {}
        links:
          type: object
          description: The game's paths by name, some with `{id}` or the like to fill in. A house game
            has `next_deal`, `hands`, `hand` and `actions`; a room game `rooms`, `room`, `invite`, `ready`,
            `start`, `actions`, `quick_match` and more. `table` is its page's module.
          additionalProperties:
            type: string
        terms_schema:
          type: object
          description: The JSON Schema of a new room's `terms`, with ranges, defaults and titles.
          additionalProperties: {}
        tournament_terms_schema:
          type: object
          description: Likewise a scheduled tournament's. Absent if the game offers no stakes.
          additionalProperties: {}
      required: [action_schemas, buy_in, dealing_order, emblem, enabled, format, hand_rankings, has_review,
        how_to_play, id, links, name, reason, rules, rules_version, seats, summary, terms_schema, usual_terms]
    HoldemHand:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
          enum: [holdem]
        status:
          anyOf:
          - $ref: '#/components/schemas/HandStatus'
          - $ref: '#/components/schemas/UnknownValue'
        turn:
          type: [string, 'null']
          description: Quote it with an action. Null once the hand is over.
        to_act:
          type: [integer, 'null']
          minimum: 0
          maximum: 9
        legal_actions:
          type: array
          description: Yours. Empty unless you are to act.
          items:
            $ref: '#/components/schemas/HoldemOffer'
        table:
          description: Null only if a fault left nothing to show.
          anyOf:
          - $ref: '#/components/schemas/HoldemTable'
          - type: 'null'
        result:
          description: Once played out, even if voided later.
          anyOf:
          - $ref: '#/components/schemas/HoldemResult'
          - type: 'null'
        explanation:
          description: Null while the hand is open.
          anyOf:
          - $ref: '#/components/schemas/Explanation'
          - type: 'null'
        void_reason:
          type: [string, 'null']
          description: Why the hand was voided, for the player.
        commitment:
          type: string
          description: What this hand's deck was committed to.
        players:
          type: array
          description: 'As dealt: seats change hands.'
          items:
            $ref: '#/components/schemas/DealtPlayer'
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
        opened_at:
          type: string
          format: date-time
        finished_at:
          type: [string, 'null']
          format: date-time
      required: [commitment, explanation, finished_at, game, id, legal_actions, moves, opened_at, players,
        result, status, table, to_act, turn, void_reason]
    HoldemHandDealtEvent:
      description: A hand begins.
      type: object
      properties:
        button:
          type: integer
          minimum: 0
          maximum: 9
          description: It may rest on a seat that is not dealt in.
        seats:
          type: array
          description: In dealing order, from the seat after the button.
          items:
            $ref: '#/components/schemas/HoldemStartingStack'
        type:
          type: string
          enum: [hand_dealt]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
        by:
          description: Who chose the move that led to this; null for the deal.
          anyOf:
          - $ref: '#/components/schemas/MovedBy'
          - $ref: '#/components/schemas/UnknownValue'
          - type: 'null'
      required: [at, button, by, cursor, hand_id, seats, type]
    HoldemLobbyRules:
      type: object
      properties:
        small_blind:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: Posted by the seat after the button; with two players, by the button.
        big_blind:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: Posted by the next seat. It is also the least bet and the least raise.
        buy_in:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: Every seat's starting stack.
        min_seats:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        max_seats:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: The most that a room seats.
        quick_match_seats:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: Also a private room's usual size.
        hands:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: In a match, at most.
        dead_blinds:
          type: boolean
          description: Its cash games and tournaments may have dead and posted blinds.
        turn_seconds:
          type: number
          description: Also the longest wait for Next hand.
        quick_match_seconds:
          type: number
        reactions:
          type: array
          items:
            anyOf:
            - type: string
              enum: [hello, good_luck, nice_hand, well_played, wow, oops, thanks, good_game]
            - $ref: '#/components/schemas/UnknownValue'
      required: [big_blind, buy_in, dead_blinds, hands, max_seats, min_seats, quick_match_seats, quick_match_seconds,
        reactions, small_blind, turn_seconds]
    HoldemNewRoom:
      type: object
      properties:
        listed:
          type: boolean
          description: Show it in the lobby, for any adult to join.
        club_id:
          type: string
          description: Make it a table of this club, which must be yours.
          pattern: ^[A-Za-z0-9_-]{1,64}$
        sit:
          type: boolean
          description: With `club_id`, an organiser may give false, and take no seat.
        seats:
          type: integer
          minimum: 2
          maximum: 9
        terms:
          description: Any left out are the usual ones.
          $ref: '#/components/schemas/HoldemNewTerms'
      required: [seats]
      additionalProperties: false
    HoldemNewTerms:
      type: object
      properties:
        format:
          type: string
          enum: [match, cash, tournament]
        stakes:
          description: A tournament's first.
          $ref: '#/components/schemas/HoldemStakes'
        buy_in:
          type: integer
          minimum: 1
          maximum: 1000000
          description: What a seat costs. At a cash table, the most.
          title: Buy-in
        hands:
          type: integer
          minimum: 1
          maximum: 200
          description: In a match, at most.
          title: Hands
        min_buy_in:
          type: integer
          minimum: 1
          maximum: 1000000
          description: At a cash table. A fifth of the buy-in unless given, and two big blinds at least,
            or twenty with computers.
          title: Least buy-in
        chips:
          type: integer
          minimum: 1
          maximum: 10000000
          description: 'Each seat''s in a tournament: two big blinds at least. 5,000 unless given.'
          title: Chips
        levels:
          type: array
          minItems: 1
          maxItems: 50
          description: A tournament's, never falling. Then they double.
          items:
            $ref: '#/components/schemas/HoldemStakes'
        hands_per_level:
          type: integer
          minimum: 1
          maximum: 100
          description: In a tournament. 8 unless given.
          title: Hands a level
        payouts:
          type: [array, 'null']
          minItems: 1
          maxItems: 10
          description: A tournament's prizes, in percentages that add up to 100 and never rise. Null goes
            by how many enter. The winner of up to 3 takes all, up to 6 share 65 and 35, and more 50,
            30, 20.
          title: Prizes
          items:
            type: integer
            minimum: 1
            maximum: 100
        turn_seconds:
          type: integer
          minimum: 10
          maximum: 300
          description: The server's unless given.
          title: Seconds a turn
        time_bank_seconds:
          type: integer
          minimum: 0
          maximum: 300
          description: For turns that run over.
          title: Time bank
        computers:
          type: boolean
          description: They fill the empty seats, on the terms that the house pays for.
        watchers:
          type: boolean
          description: Anyone with the invite may watch.
      additionalProperties: false
    HoldemNewTournament:
      type: object
      properties:
        name:
          type: string
          minLength: 2
          maxLength: 60
          description: ''
        table_size:
          type: integer
          minimum: 2
          maximum: 9
          description: The most unless given.
        starts_at:
          description: Within a year. Without it you start it by hand, within a week. Without an offset,
            it is in `tz`.
          type: [string, 'null']
          format: date-time
        repeats:
          type: boolean
          description: Every week, at the same time in `tz`.
        tz:
          type: string
          description: The IANA time zone of `starts_at`, and of the weeks after. UTC unless given.
        club_id:
          type: string
          description: Make it a tournament of this club, which you organise.
          pattern: ^[A-Za-z0-9_-]{1,64}$
        terms:
          description: Any left out are the usual ones.
          $ref: '#/components/schemas/HoldemNewTournamentTerms'
      required: [name]
      additionalProperties: false
    HoldemNewTournamentTerms:
      type: object
      properties:
        format:
          type: string
          enum: [tournament]
        stakes:
          description: The first level's.
          $ref: '#/components/schemas/HoldemStakes'
        buy_in:
          type: integer
          minimum: 0
          maximum: 1000000
          description: For each entry. It may be 0.
          title: Buy-in
        chips:
          type: integer
          minimum: 1
          maximum: 10000000
          description: 'Each seat''s in a tournament: two big blinds at least. 5,000 unless given.'
          title: Chips
        levels:
          type: array
          minItems: 1
          maxItems: 50
          description: A tournament's, never falling. Then they double.
          items:
            $ref: '#/components/schemas/HoldemStakes'
        payouts:
          type: [array, 'null']
          minItems: 1
          maxItems: 100
          description: A tournament's prizes, in percentages that add up to 100 and never rise. Null goes
            by how many enter. Up to 20 entries play for a room's usual prizes. Of more, about one in
            six is paid.
          title: Prizes
          items:
            type: integer
            minimum: 1
            maximum: 100
        level_minutes:
          type: integer
          minimum: 1
          maximum: 120
          title: Minutes a level
        late_levels:
          type: integer
          minimum: 0
          maximum: 50
          description: Entry stays open until this level ends. Unless given it closes at the start, or
            with re-entries after level 3.
          title: Late entry
        re_entries:
          type: integer
          minimum: 0
          maximum: 10
          description: For each player, after busting.
          title: Re-entries
        break_every:
          type: integer
          minimum: 0
          maximum: 50
          description: So many levels. With 0, there are none.
          title: A break every
        break_minutes:
          type: integer
          minimum: 1
          maximum: 60
          title: Minutes a break
        turn_seconds:
          type: integer
          minimum: 10
          maximum: 300
          description: The server's unless given.
          title: Seconds a turn
        time_bank_seconds:
          type: integer
          minimum: 0
          maximum: 300
          description: For turns that run over.
          title: Time bank
        computers:
          type: boolean
          enum: [false]
          description: Only false.
      additionalProperties: false
    HoldemOffer:
      oneOf:
      - $ref: '#/components/schemas/HoldemFoldOffer'
      - $ref: '#/components/schemas/HoldemCheckOffer'
      - $ref: '#/components/schemas/HoldemCallOffer'
      - $ref: '#/components/schemas/HoldemRaiseOffer'
      - $ref: '#/components/schemas/HoldemAllInOffer'
      discriminator:
        propertyName: type
        mapping:
          fold: '#/components/schemas/HoldemFoldOffer'
          check: '#/components/schemas/HoldemCheckOffer'
          call: '#/components/schemas/HoldemCallOffer'
          raise: '#/components/schemas/HoldemRaiseOffer'
          all_in: '#/components/schemas/HoldemAllInOffer'
    HoldemPastAction:
      type: object
      properties:
        street:
          anyOf:
          - type: string
            enum: [preflop, flop, turn, river]
          - $ref: '#/components/schemas/UnknownValue'
        seat:
          type: integer
          minimum: 0
          maximum: 9
        type:
          description: An opening bet is a `raise`. An all-in is the `call` or `raise` that it came to.
          anyOf:
          - type: string
            enum: [fold, check, call, raise]
          - $ref: '#/components/schemas/UnknownValue'
        amount:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: The chips that the action put in.
        to:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: The seat's total for that betting round afterwards.
        all_in:
          type: boolean
          description: The action took the seat's last chip.
      required: [all_in, amount, seat, street, to, type]
    HoldemPastHand:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
          enum: [holdem]
        status:
          anyOf:
          - $ref: '#/components/schemas/HandStatus'
          - $ref: '#/components/schemas/UnknownValue'
        turn:
          type: [string, 'null']
          description: Quote it with an action. Null once the hand is over.
        to_act:
          type: [integer, 'null']
          minimum: 0
          maximum: 9
        legal_actions:
          type: array
          description: Yours. Empty unless you are to act.
          items:
            $ref: '#/components/schemas/HoldemOffer'
        table:
          description: Null only if a fault left nothing to show.
          anyOf:
          - $ref: '#/components/schemas/HoldemTable'
          - type: 'null'
        result:
          description: Once played out, even if voided later.
          anyOf:
          - $ref: '#/components/schemas/HoldemResult'
          - type: 'null'
        explanation:
          description: Null while the hand is open.
          anyOf:
          - $ref: '#/components/schemas/Explanation'
          - type: 'null'
        void_reason:
          type: [string, 'null']
          description: Why the hand was voided, for the player.
        commitment:
          type: string
          description: What this hand's deck was committed to.
        players:
          type: array
          description: 'As dealt: seats change hands.'
          items:
            $ref: '#/components/schemas/DealtPlayer'
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
        opened_at:
          type: string
          format: date-time
        finished_at:
          type: [string, 'null']
          format: date-time
        you:
          type: [integer, 'null']
          description: Your seat in this hand.
          minimum: 0
          maximum: 9
        net:
          type: integer
          description: What you won or lost; 0 if voided.
          minimum: -9007199254740991
          maximum: 9007199254740991
        for_chips:
          type: boolean
          description: '`net` and the stacks are a tournament''s chips, not coins.'
        match_id:
          type: [string, 'null']
        tournament_id:
          type: [string, 'null']
          description: If its match is a table of a scheduled tournament.
        hand_number:
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
        proof:
          description: Null if a fault destroyed the deck, or a sandbox stacked it.
          anyOf:
          - $ref: '#/components/schemas/Proof'
          - type: 'null'
      required: [commitment, explanation, finished_at, for_chips, game, hand_number, id, legal_actions,
        match_id, moves, net, opened_at, players, proof, result, status, table, to_act, tournament_id,
        turn, void_reason, you]
    HoldemPlannedTournament:
      type: object
      properties:
        entrants:
          type: integer
          minimum: 2
          maximum: 500
          description: How many you expect.
        terms:
          $ref: '#/components/schemas/HoldemNewTournamentTerms'
      required: [entrants]
      additionalProperties: false
    HoldemPlayerActedEvent:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        street:
          anyOf:
          - type: string
            enum: [preflop, flop, turn, river]
          - $ref: '#/components/schemas/UnknownValue'
        action:
          description: An opening bet is a `raise`. An all-in is the `call` or `raise` that it came to.
          anyOf:
          - type: string
            enum: [fold, check, call, raise]
          - $ref: '#/components/schemas/UnknownValue'
        amount:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: The chips that the action put in.
        to:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: The seat's total for this betting round afterwards.
        stack:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: Chips behind afterwards.
        all_in:
          type: boolean
          description: The action took the seat's last chip.
        type:
          type: string
          enum: [player_acted]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
        by:
          description: Who chose the move that led to this; null for the deal.
          anyOf:
          - $ref: '#/components/schemas/MovedBy'
          - $ref: '#/components/schemas/UnknownValue'
          - type: 'null'
      required: [action, all_in, amount, at, by, cursor, hand_id, seat, stack, street, to, type]
    HoldemPot:
      type: object
      properties:
        amount:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        seats:
          type: array
          description: The seats that can win it.
          items:
            type: integer
            minimum: 0
            maximum: 9
      required: [amount, seats]
    HoldemPotAwardedEvent:
      type: object
      properties:
        amount:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        winners:
          type: array
          description: Their shares, clockwise from the seat after the button.
          items:
            $ref: '#/components/schemas/HoldemChips'
        pot:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'Which pot: 0 is the main pot.'
        type:
          type: string
          enum: [pot_awarded]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
        by:
          description: Who chose the move that led to this; null for the deal.
          anyOf:
          - $ref: '#/components/schemas/MovedBy'
          - $ref: '#/components/schemas/UnknownValue'
          - type: 'null'
      required: [amount, at, by, cursor, hand_id, pot, type, winners]
    HoldemPotResult:
      type: object
      properties:
        amount:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        winners:
          type: array
          description: Their shares, clockwise from the seat after the button.
          items:
            $ref: '#/components/schemas/HoldemChips'
      required: [amount, winners]
    HoldemRaiseAction:
      description: Bet or raise.
      type: object
      properties:
        to:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: Your total for this betting round, from `min_to` to `max_to`.
        type:
          type: string
          enum: [raise]
        turn:
          type: string
          description: The hand's `turn`.
      required: [to, turn, type]
      additionalProperties: false
    HoldemRaiseChoice:
      description: Bet or raise.
      type: object
      properties:
        to:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: Your total for this betting round, from `min_to` to `max_to`.
        type:
          type: string
          enum: [raise]
      required: [to, type]
      additionalProperties: false
    HoldemRaiseOffer:
      description: Offered when raising is open and the stack covers a full raise.
      type: object
      properties:
        min_to:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: The least total for this betting round.
        max_to:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'The most: all-in.'
        type:
          type: string
          enum: [raise]
      required: [max_to, min_to, type]
    HoldemRecordedAction:
      type: object
      properties:
        at:
          type: string
          pattern: ^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}[.][0-9]{3}Z$
          format: date-time
        by:
          description: '`cover` is a move made for a person who was absent.'
          anyOf:
          - $ref: '#/components/schemas/MovedBy'
          - $ref: '#/components/schemas/UnknownValue'
        action:
          $ref: '#/components/schemas/HoldemChoice'
        seat:
          type: integer
          minimum: 0
          maximum: 9
      required: [action, at, by, seat]
    HoldemReplay:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
          enum: [holdem]
        complete:
          type: boolean
          description: Whether `steps` reach the end that was recorded. If not, do not rely on them.
        reason:
          type: [string, 'null']
          description: Why it is not `complete`, in a sentence to show. Null if it is.
        steps:
          type: array
          items:
            $ref: '#/components/schemas/HoldemReplayStep'
      required: [complete, game, id, reason, steps]
    HoldemReplayStep:
      type: object
      properties:
        at:
          type: string
          format: date-time
        to_act:
          type: [integer, 'null']
          minimum: 0
          maximum: 9
        by:
          anyOf:
          - $ref: '#/components/schemas/MovedBy'
          - $ref: '#/components/schemas/UnknownValue'
          - type: 'null'
        seat:
          type: [integer, 'null']
          description: Whose move led here; null for the deal.
          minimum: 0
          maximum: 9
        action:
          type: [object, 'null']
          description: That move, as it was posted. A player gets only their own, since a game may keep
            moves secret.
          additionalProperties: {}
        table:
          $ref: '#/components/schemas/HoldemTable'
      required: [action, at, by, seat, table, to_act]
    HoldemResult:
      type: object
      properties:
        seats:
          type: array
          items:
            $ref: '#/components/schemas/HoldemSeatResult'
        pots:
          type: array
          description: Main pot first. Empty if all folded to a lone big blind, with no ante.
          items:
            $ref: '#/components/schemas/HoldemPotResult'
      required: [pots, seats]
    HoldemRoom:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
          enum: [holdem]
        visibility:
          anyOf:
          - $ref: '#/components/schemas/Visibility'
          - $ref: '#/components/schemas/UnknownValue'
        status:
          anyOf:
          - type: string
            enum: [lobby, playing, review, closed]
          - $ref: '#/components/schemas/UnknownValue'
        terms:
          $ref: '#/components/schemas/Terms'
        listed:
          type: boolean
          description: It is in the lobby, for any adult to join.
        club_id:
          type: [string, 'null']
          description: The club whose table it is.
        house_table:
          type: [string, 'null']
          description: Which of the house's tables it is.
        tournament:
          description: If it is a table of a scheduled one.
          anyOf:
          - $ref: '#/components/schemas/TableOfTournament'
          - type: 'null'
        invite_code:
          type: [string, 'null']
          description: Null in Quick Match, at a house table, for a watcher and once you are removed.
        you:
          type: [integer, 'null']
          description: Null if you are watching, or have left.
          minimum: 0
          maximum: 9
        you_are_watching:
          type: boolean
          description: Also true for an organiser who has no seat.
        you_are_host:
          type: boolean
          description: You are its creator, or an organiser of its club.
        you_are_organiser:
          type: boolean
        you_may_start:
          type: boolean
          description: In the lobby, once there are no `start_blockers`.
        you_may_buy:
          description: Chips, at a cash table. Null if none.
          anyOf:
          - $ref: '#/components/schemas/Range'
          - type: 'null'
        you_may_post:
          type: boolean
          description: With `post_blind` you would play the next hand, and without it you would wait.
        paused:
          type: boolean
          description: By the host. The open hand finishes, and then no clock runs.
        resuming:
          type: boolean
          description: Play goes on at `deadline`, or once all have chosen Next hand.
        pause_seconds_left:
          type: integer
          description: Of the host's hour. 0 where nothing can be paused.
          minimum: 0
          maximum: 9007199254740991
        watchers:
          type: integer
          description: How many there are.
          minimum: 0
          maximum: 9007199254740991
        watching:
          type: array
          description: Who they are. Only members and organisers are told.
          items:
            $ref: '#/components/schemas/Player'
        people_needed:
          type: integer
          description: In a lobby, how many more must come before it can start.
          minimum: 0
          maximum: 9007199254740991
        creator:
          type: [integer, 'null']
          description: Null in Quick Match, at a house table, and if an organiser opened it without sitting.
          minimum: 0
          maximum: 9
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        start_blockers:
          type: array
          description: In the lobby, why Start is not possible yet.
          items:
            $ref: '#/components/schemas/StartBlocker'
        match:
          description: The latest.
          anyOf:
          - $ref: '#/components/schemas/Match'
          - type: 'null'
        hand:
          description: The latest.
          anyOf:
          - $ref: '#/components/schemas/HoldemHand'
          - type: 'null'
        next_commitment:
          type: string
          description: For the next hand. Answer it with Ready or Next hand.
          pattern: ^[0-9a-fA-F]{64}$
        seat_commitment:
          type: [string, 'null']
          description: In a tournament's lobby, for its seat draw.
          pattern: ^[0-9a-fA-F]{64}$
        server_time:
          type: string
          format: date-time
        deadline:
          type: [string, 'null']
          description: When this turn, with its time bank, or this review or pause, ends at the latest.
            Null in review while a cash table cannot deal.
          format: date-time
        cursor:
          type: integer
          description: Grows with every change. Discard an answer with a lower one.
          minimum: 0
          maximum: 9007199254740991
        events:
          type: array
          description: In order, and only those that you may see.
          items:
            $ref: '#/components/schemas/HoldemEvent'
        resync:
          type: boolean
          description: 'The events after your cursor are gone: draw the room afresh.'
      required: [club_id, creator, cursor, deadline, events, game, hand, house_table, id, invite_code,
        listed, match, next_commitment, pause_seconds_left, paused, people_needed, resuming, resync, seat_commitment,
        seats, server_time, start_blockers, status, terms, tournament, visibility, watchers, watching,
        you, you_are_host, you_are_organiser, you_are_watching, you_may_buy, you_may_post, you_may_start]
    HoldemRules:
      type: object
      properties:
        small_blind:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: Posted by the seat after the button; with two players, by the button.
        big_blind:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: Posted by the next seat. It is also the least bet and the least raise.
        buy_in:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: Every seat's starting stack.
      required: [big_blind, buy_in, small_blind]
    HoldemSeatResult:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        net:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
          description: The final stack less the starting stack.
        returned:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: Chips that nobody called. They came back and are in no pot.
        hand:
          description: Null unless it was shown down.
          anyOf:
          - $ref: '#/components/schemas/RankedHand'
          - type: 'null'
      required: [hand, net, returned, seat]
    HoldemStakes:
      type: object
      properties:
        small_blind:
          type: integer
          minimum: 1
          maximum: 100000000
          description: At most the big blind.
        big_blind:
          type: integer
          minimum: 1
          maximum: 100000000
        ante:
          type: integer
          minimum: 0
          maximum: 100000000
          description: From everyone dealt in. At most the big blind.
      required: [big_blind, small_blind]
      additionalProperties: false
    HoldemStartingStack:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        stack:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: Before the ante and the blinds.
      required: [seat, stack]
    HoldemTable:
      type: object
      properties:
        button:
          type: integer
          minimum: 0
          maximum: 9
          description: It may rest on a seat that is not dealt in.
        small_blind_seat:
          type: integer
          minimum: 0
          maximum: 9
          description: If that seat is not dealt in, no small blind was posted.
        big_blind_seat:
          type: integer
          minimum: 0
          maximum: 9
        small_blind:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: The full small blind, whatever was posted.
        big_blind:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: The full big blind, whatever was posted.
        ante:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: The full ante, whatever was paid. It is in `pots` from the start.
        street:
          description: The betting round; once the hand is over, the last street dealt.
          anyOf:
          - type: string
            enum: [preflop, flop, turn, river]
          - $ref: '#/components/schemas/UnknownValue'
        board:
          type: array
          description: The shared cards dealt so far.
          items:
            type: string
            pattern: ^[2-9TJQKA][cdhs]$
        your_hand:
          type: [string, 'null']
          description: The best hand of your own cards and `board`, such as `Pair of kings` or `Ace high`.
            Null if you were dealt none.
        pot:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: 'All the chips in play: `pots` and the current bets. It is 0 once the hand is over,
            so `pot` and the stacks always add up to the same; `result.pots` says what was won.'
        pots:
          type: array
          description: The chips gathered from finished betting rounds, main pot first, without the current
            bets. Empty once the hand is over.
          items:
            $ref: '#/components/schemas/HoldemPot'
        seats:
          type: array
          description: The seats dealt in, by seat number.
          items:
            $ref: '#/components/schemas/HoldemTableSeat'
        actions:
          type: array
          description: Every action so far, oldest first. Blinds are not listed.
          items:
            $ref: '#/components/schemas/HoldemPastAction'
      required: [actions, ante, big_blind, big_blind_seat, board, button, pot, pots, seats, small_blind,
        small_blind_seat, street, your_hand]
    HoldemTableSeat:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        cards:
          type: [array, 'null']
          description: Your own two cards, or a hand shown down; otherwise null.
          items:
            type: string
            pattern: ^[2-9TJQKA][cdhs]$
        stack:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: Chips behind. Once the hand is over, the final stack, winnings included.
        bet:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: Chips put in during this betting round; 0 once the hand is over.
        folded:
          type: boolean
        all_in:
          type: boolean
          description: Every chip of theirs is in the pot, or was when the pots were awarded.
      required: [all_in, bet, cards, folded, seat, stack]
    HoldemUnknownEvent:
      type: object
      properties:
        type:
          type: string
          description: A kind that this spec does not list. Ignore it.
          not:
            enum: [member_joined, member_left, ready_changed, creator_changed, invite_changed, match_started,
              hand_started, turn_started, deadline_moved, seat_covered, sat_out, seat_reclaimed, sat_in,
              reaction, hand_ended, hand_voided, match_ended, room_closed, watchers_changed, chips_bought,
              cashed_out, chips_taken, last_hand_called, seat_choice_changed, paused, resumed, pause_ended,
              level_changed, wait_changed, hand_dealt, blind_posted, cards_dealt, player_acted, bet_returned,
              bets_gathered, board_dealt, cards_shown, pot_awarded, antes_posted]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [at, cursor, hand_id, type]
    HouseSeat:
      type: object
      properties:
        amount:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: Within the house table's `you_may_buy`, which the lobby gives.
        post_blind:
          type: boolean
          description: At a cash table, post a live big blind as soon as you may, rather than wait for
            it.
      required: [amount]
      additionalProperties: false
    HouseTable:
      description: The house's cash tables of one stakes. There is always a seat at them.
      type: object
      properties:
        id:
          type: string
        game:
          type: string
        stakes:
          type: object
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 9007199254740991
        terms:
          $ref: '#/components/schemas/Terms'
        seats:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        people:
          type: integer
          description: At all the tables of these stakes.
          minimum: 0
          maximum: 9007199254740991
        free_seats:
          type: integer
          description: At the table that you would get, which may be a new one. 0 while the game is off.
          minimum: 0
          maximum: 9007199254740991
        players:
          type: array
          description: At that table, or else at a full one. Empty without a token.
          items:
            $ref: '#/components/schemas/LobbyPlayer'
        you_may_buy:
          description: At least what you left these stakes with in the last hour.
          $ref: '#/components/schemas/Range'
      required: [free_seats, game, id, people, players, seats, stakes, terms, you_may_buy]
    Invite:
      type: object
      properties:
        game:
          type: string
        room_id:
          type: string
        listed:
          type: boolean
          description: It is public, so only adults may join or watch.
        club_id:
          type: [string, 'null']
          description: The club whose table it is. A guest does not join the club.
        creator:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        players:
          type: array
          items:
            $ref: '#/components/schemas/Player'
        seats:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        buy_in:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        terms:
          $ref: '#/components/schemas/Terms'
        under_way:
          type: boolean
          description: A match is running.
        can_join:
          type: boolean
        can_watch:
          type: boolean
        reason:
          type: [string, 'null']
          description: Why you cannot join, as `room_unavailable` would give it.
      required: [buy_in, can_join, can_watch, club_id, creator, game, listed, players, reason, room_id,
        seats, terms, under_way]
    InviteChangedEvent:
      description: The old invite no longer works.
      type: object
      properties:
        type:
          type: string
          enum: [invite_changed]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [at, cursor, hand_id, type]
    Invited:
      type: object
      properties:
        invite_code:
          type: string
          description: Unless it is your club's, or you know it already.
          pattern: ^[A-Za-z0-9_-]{1,64}$
      additionalProperties: false
    KnockedOut:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        place:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        prize:
          type: integer
          description: The coins that they get at the end. Those who tie share.
          minimum: 0
          maximum: 9007199254740991
      required: [place, prize, seat]
    LastHandCalledEvent:
      description: The cash game ends after the open hand, if there is one.
      type: object
      properties:
        type:
          type: string
          enum: [last_hand_called]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [at, cursor, hand_id, type]
    LaterVoid:
      description: The record of an operator's void of a hand that had settled.
      type: object
      properties:
        at:
          type: string
          pattern: ^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}[.][0-9]{3}Z$
          format: date-time
        sandbox:
          type: boolean
          description: True in every record of a sandbox, and absent otherwise.
        transactions:
          type: array
          items:
            $ref: '#/components/schemas/RecordedTransaction'
        hand_id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        game:
          type: string
        match_id:
          type: [string, 'null']
          pattern: ^[A-Za-z0-9_-]{1,64}$
        hand_number:
          type: [integer, 'null']
          minimum: 1
          maximum: 9007199254740991
        reason:
          type: string
        operator_id:
          type: string
          description: As in `casino staff list`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
        players:
          type: array
          items:
            $ref: '#/components/schemas/ReversedNet'
        kept:
          type: array
          description: Erased players' seats, whose losses the house keeps.
          items:
            type: integer
            minimum: 0
            maximum: 9
        sequence:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        hash:
          type: string
          pattern: ^[0-9a-fA-F]{64}$
      required: [at, game, hand_id, hand_number, hash, match_id, operator_id, players, reason, sequence,
        transactions]
    Layout:
      description: The table, in a form that is the same for every game. Show all its words as text.
      type: object
      properties:
        rows:
          type: array
          items:
            $ref: '#/components/schemas/LayoutRow'
        facts:
          type: array
          items:
            $ref: '#/components/schemas/LayoutFact'
        stacks:
          type: array
          description: The chips in front of each seat.
          items:
            $ref: '#/components/schemas/LayoutStack'
        prompt:
          type: string
          description: What the player to act is deciding. It may be empty.
        actions:
          type: object
          description: The words for a button, by the action's type, where given.
          additionalProperties:
            type: string
        pay_table:
          type: array
          items:
            $ref: '#/components/schemas/LayoutPayout'
        arranged:
          type: boolean
          description: The game arranged it. Otherwise it is drawn from the game's schemas.
      required: [actions, arranged, facts, pay_table, prompt, rows, stacks]
    LayoutFact:
      type: object
      properties:
        label:
          type: string
        chips:
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
          description: If it is coins on the table, how many.
        seat:
          type: [integer, 'null']
          minimum: 0
          maximum: 9
          description: Whom it is about, if anyone.
        text:
          type: string
          description: The value, in words. If it is empty, show the label alone.
      required: [chips, label, seat, text]
    LayoutPayout:
      type: object
      properties:
        label:
          type: string
        pays:
          type: string
        won:
          type: boolean
          description: This hand was paid by this line.
      required: [label, pays, won]
    LayoutRow:
      description: Cards that lie together.
      type: object
      properties:
        name:
          type: string
          description: What the game's `dealing_order` calls it.
        label:
          type: string
        cards:
          type: array
          description: In the order that they were dealt; null while face down.
          items:
            type: [string, 'null']
            pattern: ^[2-9TJQKA][cdhs]$
        seat:
          type: [integer, 'null']
          minimum: 0
          maximum: 9
          description: Whose they are; null for the dealer's side or the middle.
        note:
          type: string
          description: Such as the name of the hand that they make. It may be empty.
        counting:
          type: array
          description: Those of them to pick out.
          items:
            type: string
            pattern: ^[2-9TJQKA][cdhs]$
      required: [cards, counting, label, name, note, seat]
    LayoutStack:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        stack:
          type: integer
          minimum: 0
          maximum: 9007199254740991
      required: [seat, stack]
    LedgerRow:
      description: One person's night at a cash table, whether or not they are still there.
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        bought_in:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        cashed_out:
          type: integer
          description: With any chips that were taken to repay a void.
          minimum: 0
          maximum: 9007199254740991
        stack:
          type: integer
          description: As the open hand began, with any chips bought since.
          minimum: 0
          maximum: 9007199254740991
        voids:
          type: integer
          description: What voids of settled hands gave them, or cost them. It counts what is `owed`.
          minimum: -9007199254740991
          maximum: 9007199254740991
        owed:
          type: integer
          description: Winnings from this table's voided hands that they have yet to repay.
          minimum: 0
          maximum: 9007199254740991
        written_off:
          type: integer
          description: Those that they had no coins to repay, which stay in `net`.
          minimum: 0
          maximum: 9007199254740991
        net:
          type: integer
          description: '`cashed_out`, `stack` and `voids`, less `bought_in`.'
          minimum: -9007199254740991
          maximum: 9007199254740991
      required: [bought_in, cashed_out, net, owed, player, stack, voids, written_off]
    Level:
      type: object
      properties:
        number:
          type: integer
          description: From 1.
          minimum: 0
          maximum: 9007199254740991
        stakes:
          type: object
          description: Of the latest hand. If levels are timed, of the next.
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 9007199254740991
        hands_left:
          type: integer
          description: At this level, after the latest. 0 if levels are timed.
          minimum: 0
          maximum: 9007199254740991
        next_stakes:
          type: object
          description: The same, once they have stopped rising.
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 9007199254740991
        on_break:
          type: boolean
          description: This level is over, and the next begins after a break.
        ends_at:
          type: [string, 'null']
          description: When a timed level, or the break, ends. Null while it is paused.
          format: date-time
        paused_with:
          type: [integer, 'null']
          description: While it is paused, the seconds that were left.
          minimum: 0
          maximum: 9007199254740991
      required: [ends_at, hands_left, next_stakes, number, on_break, paused_with, stakes]
    LevelChangedEvent:
      description: A scheduled tournament's level or break began, or its clock stopped or moved.
      type: object
      properties:
        level:
          $ref: '#/components/schemas/Level'
        type:
          type: string
          enum: [level_changed]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [at, cursor, hand_id, level, type]
    LiveInvite:
      description: What an invite is to. It names nobody.
      type: object
      properties:
        kind:
          anyOf:
          - type: string
            enum: [operator, room, club, tournament]
          - $ref: '#/components/schemas/UnknownValue'
        game:
          type: [string, 'null']
          description: A room's or a tournament's.
      required: [game, kind]
    Lobby:
      type: object
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/LobbyGame'
        house_tables:
          type: array
          items:
            $ref: '#/components/schemas/HouseTable'
        tables:
          type: array
          description: All of your clubs', and then the first listed rooms.
          items:
            $ref: '#/components/schemas/LobbyTable'
        more_tables:
          type: boolean
          description: '`GET /v1/lobby/tables` has more listed rooms.'
        tournaments:
          type: array
          description: Yours and your clubs', to come or in play. Soonest first.
          items:
            $ref: '#/components/schemas/TournamentSummary'
        clubs:
          type: array
          description: Yours, in the order that you joined them.
          items:
            $ref: '#/components/schemas/LobbyClub'
      required: [clubs, games, house_tables, more_tables, tables, tournaments]
    LobbyClub:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
          description: 'Chosen by a player: render it as text, never as markup.'
        role:
          anyOf:
          - type: string
            enum: [owner, organiser, member]
          - $ref: '#/components/schemas/UnknownValue'
      required: [id, name, role]
    LobbyGame:
      type: object
      properties:
        id:
          type: string
        enabled:
          type: boolean
          description: False while it takes no new hands or matches.
        people:
          type: integer
          description: In running games, private ones too. In a house game, those dealt a hand in about
            the last five minutes.
          minimum: 0
          maximum: 9007199254740991
      required: [enabled, id, people]
    LobbyPlayer:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
          description: 'Chosen by the player: render it as text, never as markup.'
        avatar:
          anyOf:
          - type: string
            enum: [fox, owl, cat, bear, rabbit, frog, panda, penguin, lion, koala, pig, whale, bee, turtle,
              octopus, dog]
          - $ref: '#/components/schemas/UnknownValue'
      required: [avatar, id, name]
    LobbyTable:
      description: A listed room, or a table of one of your clubs.
      type: object
      properties:
        id:
          type: string
          description: The room's.
        game:
          type: string
        terms:
          $ref: '#/components/schemas/Terms'
        seats:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        people:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        free_seats:
          type: integer
          description: That you could take now. A computer gives up its seat.
          minimum: 0
          maximum: 9007199254740991
        club_id:
          type: [string, 'null']
          description: Null in a listed room.
        under_way:
          type: boolean
          description: A match is running.
        host:
          description: Null if it has none, and without a token.
          anyOf:
          - $ref: '#/components/schemas/LobbyPlayer'
          - type: 'null'
        players:
          type: array
          description: Longest-seated first. Empty without a token.
          items:
            $ref: '#/components/schemas/LobbyPlayer'
      required: [club_id, free_seats, game, host, id, people, players, seats, terms, under_way]
    LobbyTablePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/LobbyTable'
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page; null on the last.
      required: [items, next]
    LogHead:
      description: 'The latest record. Keep the hash: every later export must contain it.'
      type: object
      properties:
        sequence:
          type: integer
          description: 0 while the log is empty.
          minimum: 0
          maximum: 9007199254740991
        hash:
          type: string
          pattern: ^[0-9a-fA-F]{64}$
      required: [hash, sequence]
    LogHealth:
      type: object
      properties:
        sealed:
          type: integer
          description: Records in the chain.
          minimum: 0
          maximum: 9007199254740991
        waiting:
          type: integer
          description: Records not yet sealed. It should fall to 0 within seconds of a lull.
          minimum: 0
          maximum: 9007199254740991
        signed:
          type: integer
          description: Records in the signed tree, which follows the chain within seconds.
          minimum: 0
          maximum: 9007199254740991
        last_at:
          type: [string, 'null']
          description: The time of the latest sealed record.
          format: date-time
      required: [last_at, sealed, signed, waiting]
    LogRecord:
      description: As an auditor's export has it.
      type: object
      properties:
        sequence:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        type:
          type: string
        version:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        previous:
          type: string
          pattern: ^[0-9a-fA-F]{64}$
        hash:
          type: string
          pattern: ^[0-9a-fA-F]{64}$
        body:
          type: object
          additionalProperties: {}
      required: [body, hash, previous, sequence, type, version]
    Lookup:
      description: At most one of `player`, `hand_id` and `match_id` is not null.
      type: object
      properties:
        player:
          anyOf:
          - $ref: '#/components/schemas/AuditPlayer'
          - type: 'null'
        hand_id:
          type: [string, 'null']
          description: Of a finished hand.
        match_id:
          type: [string, 'null']
          description: 'Or a scheduled tournament''s: the filter `match` takes both.'
        is_tournament:
          type: boolean
          description: '`match_id` is a scheduled tournament''s.'
        warnings:
          type: array
          description: Sentences to show, such as why nothing can match. Usually empty.
          items:
            type: string
      required: [hand_id, is_tournament, match_id, player, warnings]
    LuckPoint:
      type: object
      properties:
        hands:
          type: integer
          description: After so many.
          minimum: 0
          maximum: 9007199254740991
        net:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        expected_net:
          type: number
      required: [expected_net, hands, net]
    MalfunctionRequest:
      type: object
      properties:
        hand_id:
          type: string
          description: An open hand that you were dealt into.
          pattern: ^[A-Za-z0-9_-]{1,64}$
      required: [hand_id]
      additionalProperties: false
    Match:
      type: object
      properties:
        level:
          description: A tournament's.
          anyOf:
          - $ref: '#/components/schemas/Level'
          - type: 'null'
        prizes:
          type: [array, 'null']
          description: A tournament's, in coins, by place.
          items:
            type: integer
            minimum: 0
            maximum: 9007199254740991
        knocked_out:
          type: [array, 'null']
          description: From a tournament so far, earliest first.
          items:
            $ref: '#/components/schemas/KnockedOut'
        id:
          type: string
        hand_number:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        hands:
          type: integer
          description: The most that it deals. 0 in a cash game or a tournament.
          minimum: 0
          maximum: 9007199254740991
        buy_in:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        standings:
          type: [array, 'null']
          description: Best first. Null until it settles.
          items:
            $ref: '#/components/schemas/Standing'
        voided_hands:
          type: integer
          description: How many of its hands are void, whether they were stopped or reversed later.
          minimum: 0
          maximum: 9007199254740991
        ledger:
          type: [array, 'null']
          description: A cash game's, best first.
          items:
            $ref: '#/components/schemas/LedgerRow'
        ending:
          type: boolean
          description: The cash game ends with this hand.
        ended_early:
          type: boolean
          description: A tournament stopped before it was decided, so chips set the prizes (T8).
        computers_cover:
          type: boolean
          description: Computers play for the absent. If not, those check or fold.
        seat_draw:
          description: A tournament's.
          anyOf:
          - $ref: '#/components/schemas/SeatDraw'
          - type: 'null'
      required: [buy_in, computers_cover, ended_early, ending, hand_number, hands, id, knocked_out, ledger,
        level, prizes, seat_draw, standings, voided_hands]
    MatchEndedEvent:
      description: The stacks went back to the wallets.
      type: object
      properties:
        match_id:
          type: string
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
        type:
          type: string
          enum: [match_ended]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [at, cursor, hand_id, match_id, standings, type]
    MatchStartedEvent:
      description: The buy-in was paid.
      type: object
      properties:
        match_id:
          type: string
        players:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
        type:
          type: string
          enum: [match_started]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [at, cursor, hand_id, match_id, players, type]
    MemberJoinedEvent:
      description: A player sat down.
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        player:
          $ref: '#/components/schemas/Player'
        type:
          type: string
          enum: [member_joined]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [at, cursor, hand_id, player, seat, type]
    MemberLeftEvent:
      description: A seat is empty again.
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        reason:
          description: The last two are at a scheduled tournament's table.
          anyOf:
          - type: string
            enum: [left, removed, moved, knocked_out]
          - $ref: '#/components/schemas/UnknownValue'
        type:
          type: string
          enum: [member_left]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [at, cursor, hand_id, reason, seat, type]
    Move:
      description: Who made a move. What it was is in the game's `table`.
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        by:
          description: '`cover` is a computer playing a person''s seat.'
          anyOf:
          - $ref: '#/components/schemas/MovedBy'
          - $ref: '#/components/schemas/UnknownValue'
      required: [by, seat]
    MovedBy:
      type: string
      enum: [person, computer, cover]
    NewBalance:
      type: object
      properties:
        balance:
          type: integer
          minimum: 0
          maximum: 1000000000000
          description: Coins that are committed stay as they are.
      required: [balance]
      additionalProperties: false
    NewClub:
      type: object
      properties:
        name:
          type: string
          minLength: 2
          maxLength: 24
          description: As for a player's name, but among the open clubs.
      required: [name]
      additionalProperties: false
    NewInvite:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: Who it is for, or why. Only operators see it. It is not in the log, and is deleted
            30 days after the invite expires.
        uses:
          type: integer
          minimum: 1
          maximum: 500
          description: How many people it lets in. 1 unless given.
        days:
          type: integer
          minimum: 1
          maximum: 90
          description: How long it lasts. 7 unless given.
      required: [reason]
      additionalProperties: false
    NewSeason:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
          description: Such as `Spring league`.
      required: [name]
      additionalProperties: false
    NextDeal:
      type: object
      properties:
        next_commitment:
          type: string
          description: Keep it, and answer it with a `client_seed` when you deal.
          pattern: ^[0-9a-fA-F]{64}$
      required: [next_commitment]
    NextHand:
      type: object
      properties:
        client_seed:
          type: string
          description: Your own randomness for the next shuffle. Needs `commitment`.
          pattern: ^[0-9a-fA-F]{32}$
        commitment:
          type: string
          description: The `next_commitment` that the seed answers.
          pattern: ^[0-9a-fA-F]{64}$
        hand_id:
          type: string
          description: The hand under review. If that is over, nothing happens.
          pattern: ^[A-Za-z0-9_-]{1,64}$
        ready:
          type: boolean
          description: True unless given. False only sends the seed.
      additionalProperties: false
    NightResult:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        place:
          type: integer
          description: Among any computers too. Those who tie share the better one.
          minimum: 1
          maximum: 9007199254740991
        prize:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        points:
          type: [integer, 'null']
          description: Null for a guest, who scores nothing.
          minimum: 1
          maximum: 9007199254740991
      required: [place, player, points, prize]
    Notice:
      type: object
      properties:
        id:
          type: string
        at:
          type: string
          format: date-time
        type:
          anyOf:
          - type: string
            enum: [removed, unseated, made_host, room_closed, cashed_out, played_for_you, match_ended,
              hand_voided, granted, debt_repaid, debt_written_off, ticket_dropped, renamed, suspended,
              reinstated, code_issued, code_used, restored, club_role, club_removed, club_renamed, club_closed,
              dispute_opened, dispute_ruled, dispute_undone, tournament_started, tournament_moved, tournament_out,
              tournament_paused, tournament_resumed, tournament_ended, tournament_cancelled, tournament_withdrawn,
              tournament_blocked, tournament_repeated]
          - $ref: '#/components/schemas/UnknownValue'
        text:
          type: string
          description: Whole sentences, with the reason. Render it as text, never as markup.
        by:
          description: Who did it. `casino` is a rule, a clock or a fault.
          anyOf:
          - type: string
            enum: [host, member, organiser, operator, auditor, casino]
          - $ref: '#/components/schemas/UnknownValue'
        reason:
          type: [string, 'null']
          description: Their words, if they gave any.
        coins:
          type: [integer, 'null']
          description: What it paid you, or what it cost you if it is negative.
          minimum: -9007199254740991
          maximum: 9007199254740991
        game:
          type: [string, 'null']
        room_id:
          type: [string, 'null']
        match_id:
          type: [string, 'null']
        hand_id:
          type: [string, 'null']
        club_id:
          type: [string, 'null']
          description: You may no longer be in it, so `text` has its name.
        dispute_id:
          type: [string, 'null']
        tournament_id:
          type: [string, 'null']
      required: [at, by, club_id, coins, dispute_id, game, hand_id, id, match_id, reason, room_id, text,
        tournament_id, type]
    NoticePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page; null on the last.
      required: [items, next]
    OpenedCard:
      type: object
      properties:
        card:
          type: string
          pattern: ^[2-9TJQKA][cdhs]$
        index:
          type: integer
          description: Where it came in the order of dealing, from 0.
          minimum: 0
          maximum: 51
        position:
          type: integer
          description: Where it lay in the hidden deck, from 0.
          minimum: 0
          maximum: 51
        salt:
          type: string
          pattern: ^[0-9a-fA-F]{32}$
      required: [card, index, position, salt]
    Operator:
      type: object
      properties:
        id:
          type: string
          description: As in `casino staff list`.
        name:
          type: string
          description: Even if they have been revoked. Render it as text, never as markup.
      required: [id, name]
    OperatorAction:
      type: object
      properties:
        sequence:
          type: integer
          description: Of its record in the log.
          minimum: 1
          maximum: 9007199254740991
        at:
          type: string
          format: date-time
        action:
          anyOf:
          - type: string
            enum: [renamed, suspended, reinstated, code_issued, erased, granted, hand_voided, room_closed,
              tournament_stopped, club_renamed, club_closed]
          - $ref: '#/components/schemas/UnknownValue'
        operator:
          $ref: '#/components/schemas/Operator'
        reason:
          type: [string, 'null']
          description: Null if it went with an erasure. Render it as text, never as markup.
        coins:
          type: [integer, 'null']
          description: What a grant gave, or an erasure took.
          minimum: -9007199254740991
          maximum: 9007199254740991
        game:
          type: [string, 'null']
        hand_id:
          type: [string, 'null']
          description: The voided hand, whose `void_story` has its coins.
        room_id:
          type: [string, 'null']
        club_id:
          type: [string, 'null']
        tournament_id:
          type: [string, 'null']
      required: [action, at, club_id, coins, game, hand_id, operator, reason, room_id, sequence, tournament_id]
    OperatorActionPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/OperatorAction'
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page; null on the last.
      required: [items, next]
    OperatorCode:
      type: object
      properties:
        code:
          type: string
          description: Shown only now. It does not work while its player is in an open hand of a room.
        expires_at:
          type: string
          format: date-time
      required: [code, expires_at]
    OperatorInvite:
      type: object
      properties:
        id:
          type: string
        code:
          type: [string, 'null']
          description: For `signUp`, or for the link `/#/invite/CODE`. Null unless it is live and you
            made it.
        status:
          description: Revoking an operator revokes their invites too.
          anyOf:
          - type: string
            enum: [live, spent, expired, revoked]
          - $ref: '#/components/schemas/UnknownValue'
        reason:
          type: string
        operator:
          $ref: '#/components/schemas/StaffMember'
        uses:
          type: integer
          description: How many people it lets in.
          minimum: 0
          maximum: 9007199254740991
        used:
          type: integer
          description: How many it has let in.
          minimum: 0
          maximum: 9007199254740991
        created_at:
          type: string
          format: date-time
        expires_at:
          type: string
          format: date-time
      required: [code, created_at, expires_at, id, operator, reason, status, used, uses]
    OperatorInvitePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/OperatorInvite'
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page; null on the last.
      required: [items, next]
    Overview:
      type: object
      properties:
        now:
          type: string
          format: date-time
        people_count:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        people:
          type: array
          description: 'In a room, in a queue, or dealt a house hand in the last five minutes: 200 at
            most.'
          items:
            $ref: '#/components/schemas/PersonHere'
        games:
          type: array
          items:
            $ref: '#/components/schemas/GameNow'
        malfunctions:
          type: array
          description: In the last hour, since the game was last switched on.
          items:
            $ref: '#/components/schemas/RecentMalfunction'
        rebuilt_wallets:
          type: array
          description: The latest 20.
          items:
            $ref: '#/components/schemas/RebuiltWallet'
        open_disputes:
          type: integer
          description: Those that are waiting for a ruling.
          minimum: 0
          maximum: 9007199254740991
        log:
          $ref: '#/components/schemas/LogHealth'
      required: [games, log, malfunctions, now, open_disputes, people, people_count, rebuilt_wallets]
    OwnDispute:
      type: object
      properties:
        id:
          type: string
        status:
          description: It is `withdrawn` if its player was erased while it waited.
          anyOf:
          - type: string
            enum: [open, upheld, rejected, withdrawn]
          - $ref: '#/components/schemas/UnknownValue'
        hand_id:
          type: string
        game:
          type: string
        opened_at:
          type: string
          format: date-time
        closed_at:
          type: [string, 'null']
          format: date-time
        text:
          type: [string, 'null']
          description: Your question. Render it as text, never as markup.
        ruling:
          type: [string, 'null']
          description: The staff's words, with any card that you were not shown masked. Render it as text,
            never as markup.
      required: [closed_at, game, hand_id, id, opened_at, ruling, status, text]
    OwnDisputePage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/OwnDispute'
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page; null on the last.
      required: [items, next]
    OwnersRequest:
      type: object
      properties:
        current_password:
          type: string
          description: Needed if the account has a password, and refused if wrong. A guest's is ignored.
      additionalProperties: false
    PastHand:
      oneOf:
      - $ref: '#/components/schemas/HoldemPastHand'
      - $ref: '#/components/schemas/CaribbeanStudPastHand'
      - $ref: '#/components/schemas/UnknownPastHand'
      discriminator:
        propertyName: game
        mapping:
          holdem: '#/components/schemas/HoldemPastHand'
          caribbean-stud: '#/components/schemas/CaribbeanStudPastHand'
          UnknownPastHand: '#/components/schemas/UnknownPastHand'
    PastHandPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/PastHand'
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page; null on the last.
      required: [items, next]
    PastMatch:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
        room_id:
          type: string
        club_id:
          type: [string, 'null']
          description: If it was played at a club's table.
        listed:
          type: boolean
          description: Its room was listed in the lobby.
        house_table:
          type: [string, 'null']
          description: Which of the house's tables it was played at.
        visibility:
          anyOf:
          - $ref: '#/components/schemas/Visibility'
          - $ref: '#/components/schemas/UnknownValue'
        buy_in:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        hands_dealt:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        voided_hands:
          type: integer
          description: How many of its hands are void, whether they were stopped or reversed later.
          minimum: 0
          maximum: 9007199254740991
        started_at:
          type: string
          format: date-time
        finished_at:
          type: string
          format: date-time
        standings:
          type: array
          description: Best first.
          items:
            $ref: '#/components/schemas/Standing'
        format:
          type: string
          description: One of `match`, `cash`, `tournament`. More may come.
        stakes:
          type: [object, 'null']
          description: Null if its room had no terms.
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 9007199254740991
        ledger:
          type: [array, 'null']
          description: A cash game's.
          items:
            $ref: '#/components/schemas/LedgerRow'
        net:
          type: integer
          description: What you won or lost, with voided hands counting for nothing.
          minimum: -9007199254740991
          maximum: 9007199254740991
      required: [buy_in, club_id, finished_at, format, game, hands_dealt, house_table, id, ledger, listed,
        net, room_id, stakes, standings, started_at, visibility, voided_hands]
    PastMatchPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/PastMatch'
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page; null on the last.
      required: [items, next]
    PauseEndedEvent:
      description: The notice is over, and the clocks run again.
      type: object
      properties:
        type:
          type: string
          enum: [pause_ended]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [at, cursor, hand_id, type]
    PausedEvent:
      description: Play stops after the open hand, if there is one.
      type: object
      properties:
        type:
          type: string
          enum: [paused]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [at, cursor, hand_id, type]
    PeriodReturn:
      type: object
      properties:
        hands:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        wagered:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        paid:
          type: integer
          description: Stakes included.
          minimum: 0
          maximum: 9007199254740991
        effective_hands:
          type: number
          description: As many equal stakes would say as much as these unequal ones.
        observed_return:
          type: [number, 'null']
          description: '`paid / wagered`. Null with no hands.'
        interval:
          anyOf:
          - $ref: '#/components/schemas/ReturnInterval'
          - type: 'null'
        within_interval:
          type: [boolean, 'null']
        start:
          type: string
          format: date-time
        so_far:
          description: This period and those before it together.
          $ref: '#/components/schemas/ReturnFigures'
      required: [effective_hands, hands, interval, observed_return, paid, so_far, start, wagered, within_interval]
    PersonHere:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
          description: 'Chosen by the player: render it as text, never as markup.'
        game:
          type: string
        room_id:
          type: [string, 'null']
        at:
          type: string
          description: When they were last seen.
          format: date-time
      required: [at, game, id, name, room_id]
    PlannedLevel:
      type: object
      properties:
        number:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        stakes:
          type: object
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 9007199254740991
        starts_after:
          type: integer
          description: Minutes from the start.
          minimum: 0
          maximum: 9007199254740991
        break_follows:
          type: boolean
      required: [break_follows, number, stakes, starts_after]
    PlayReview:
      type: object
      properties:
        games:
          type: array
          description: Those that offer a review, and that you have played.
          items:
            $ref: '#/components/schemas/GameReview'
        window:
          type: integer
          description: How many of your latest hands of each game are looked at.
          minimum: 0
          maximum: 9007199254740991
        hands_to_review:
          type: integer
          description: In all games. Ask again until it is 0.
          minimum: 0
          maximum: 9007199254740991
      required: [games, hands_to_review, window]
    Player:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
          description: 'Chosen by the player: render it as text, never as markup.'
      required: [id, name]
    PlayerReturn:
      type: object
      properties:
        hands:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        wagered:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        paid:
          type: integer
          description: Stakes included.
          minimum: 0
          maximum: 9007199254740991
        effective_hands:
          type: number
          description: As many equal stakes would say as much as these unequal ones.
        observed_return:
          type: [number, 'null']
          description: '`paid / wagered`. Null with no hands.'
        interval:
          anyOf:
          - $ref: '#/components/schemas/ReturnInterval'
          - type: 'null'
        within_interval:
          type: [boolean, 'null']
        player:
          type: string
          description: An id.
        name:
          type: string
      required: [effective_hands, hands, interval, name, observed_return, paid, player, wagered, within_interval]
    Problem:
      description: RFC 9457 problem details.
      type: object
      properties:
        type:
          type: string
          description: Where this server explains the code, for a browser.
        title:
          type: string
        status:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        code:
          description: 'Stable: branch on this.'
          anyOf:
          - type: string
            enum: [unreadable, unauthenticated, wrong_credentials, forbidden, organiser_only, owner_only,
              creator_only, adults_only, invite_required, password_required, password_needed, on_break,
              suspended, not_found, method_not_allowed, name_taken, rename_too_soon, longer_break, coins_committed,
              gift_not_due, insufficient_coins, game_disabled, hand_in_progress, hand_finished, stale_commitment,
              stale_turn, seat_covered, not_your_turn, illegal_action, already_seated, too_many_games_left,
              game_enabled, room_unavailable, too_many_clubs, club_full, too_many_tables, too_many_tournaments,
              already_entered, entry_closed, no_re_entries, tournament_full, not_registering, tournament_over,
              organiser_entered, no_start_time, not_ready, too_few_players, no_cash_game, cannot_pause,
              buy_in_out_of_range, not_in_lobby, not_in_review, not_in_match, no_reactions, match_started,
              match_in_progress, hand_damaged, already_voided, already_disputed, too_many_disputes, dispute_closed,
              month_not_ended, figures_changed, already_signed_off, too_large, invalid, idempotency_key_reused,
              rate_limited, internal_error, unavailable, advice_unavailable]
          - $ref: '#/components/schemas/UnknownValue'
        detail:
          type: string
          description: What to do, in plain words.
        errors:
          type: object
          description: 'With 422: messages by field.'
          additionalProperties:
            type: array
            items:
              type: string
        seats:
          type: array
          description: The seats that hold up Start.
          items:
            type: integer
            minimum: 0
            maximum: 9
        largest_affordable:
          type: object
          description: 'For a deal, such as `{"ante": 333}`.'
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 9007199254740991
        hand_id:
          type: string
          description: With `hand_in_progress`.
        dispute_id:
          type: string
          description: With `already_disputed`.
        room_id:
          type: [string, 'null']
          description: With `already_seated`, `match_started` and `finishing`.
        reason:
          type: string
          description: 'With `room_unavailable`: `full`, `playing`, `closed`, `removed`, `no_watchers`
            or `finishing`. With `suspended`: the operator''s words. With `wrong_credentials`, sometimes:
            `in_a_hand`.'
        subject:
          type: string
          description: 'From the stream: the one that cannot be read, such as `room:ID`.'
        least:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: With `buy_in_out_of_range`. Both are 0 if none can be bought.
        most:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: With `buy_in_out_of_range`.
        break_until:
          type: string
          description: With `on_break` and `longer_break`.
          format: date-time
        next_rename_at:
          type: string
          description: With `rename_too_soon`.
          format: date-time
        next_gift_at:
          type: string
          description: With `gift_not_due`.
          format: date-time
        next_commitment:
          type: string
          description: With `stale_commitment`.
          pattern: ^[0-9a-fA-F]{64}$
      required: [code, detail, status, title, type]
    Profile:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
          description: 'Chosen by the player: render it as text, never as markup.'
        avatar:
          description: Null until they choose. Each table then lends them one.
          anyOf:
          - type: string
            enum: [fox, owl, cat, bear, rabbit, frog, panda, penguin, lion, koala, pig, whale, bee, turtle,
              octopus, dog]
          - $ref: '#/components/schemas/UnknownValue'
          - type: 'null'
        adult:
          type: boolean
        guest:
          type: boolean
          description: True until a password is set. Only a recovery code then replaces a lost token.
        has_recovery_code:
          type: boolean
        protected:
          type: boolean
          description: It has a password, so changes need `current_password`.
        next_rename_at:
          type: [string, 'null']
          description: Null if the name can be changed now.
          format: date-time
        break_until:
          type: [string, 'null']
          description: Null unless they are on a break.
          format: date-time
        suspended:
          type: boolean
        suspension_reason:
          type: [string, 'null']
          description: The operator's words.
        active:
          type: array
          items:
            $ref: '#/components/schemas/Activity'
        now:
          type: string
          description: By the casino's clock. Work a break's `until` out from this, not a device's.
          format: date-time
      required: [active, adult, avatar, break_until, guest, has_recovery_code, id, name, next_rename_at,
        now, protected, suspended, suspension_reason]
    ProfileChange:
      type: object
      properties:
        current_password:
          type: string
          description: Needed if the account has a password, and refused if wrong. A guest's is ignored.
        adult:
          type: boolean
          description: The player's own statement, which Quick Match requires.
        password:
          type: string
          minLength: 8
          maxLength: 256
          description: Setting one signs the player's other devices out.
        name:
          type: string
          minLength: 2
          maxLength: 24
          description: Once in 24 hours. Past play shows the new one too.
        avatar:
          type: string
          enum: [fox, owl, cat, bear, rabbit, frog, panda, penguin, lion, koala, pig, whale, bee, turtle,
            octopus, dog]
          description: It needs no password, and can change at any time.
      additionalProperties: false
    Proof:
      description: Shows that the cards you saw were fixed before your seed. It opens no other card.
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        commitment:
          type: string
          pattern: ^[0-9a-fA-F]{64}$
        client_seeds:
          type: array
          items:
            $ref: '#/components/schemas/ClientSeed'
        hashes:
          type: array
          description: One for each position in the hidden deck.
          items:
            type: string
            pattern: ^[0-9a-fA-F]{64}$
        cards:
          type: array
          items:
            $ref: '#/components/schemas/OpenedCard'
      required: [cards, client_seeds, commitment, hashes, version]
    ProvedRecord:
      type: object
      properties:
        record:
          $ref: '#/components/schemas/LogRecord'
        hashes:
          type: array
          description: RFC 6962's inclusion proof in base64, of the leaf at `sequence` less one.
          items:
            type: string
      required: [hashes, record]
    ProvedRestore:
      type: object
      properties:
        record:
          $ref: '#/components/schemas/RestoredRecord'
        hashes:
          type: array
          description: RFC 6962's inclusion proof, of the leaf at `sequence` less one.
          items:
            type: string
            description: 32 bytes in base64.
      required: [hashes, record]
    Range:
      type: object
      properties:
        least:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        most:
          type: integer
          minimum: 0
          maximum: 9007199254740991
      required: [least, most]
    RankedHand:
      description: A poker hand, named.
      type: object
      properties:
        category:
          description: The kind of hand. The values run from worst to best.
          anyOf:
          - type: string
            enum: [high_card, pair, two_pair, three_of_a_kind, straight, flush, full_house, four_of_a_kind,
              straight_flush, royal_flush]
          - $ref: '#/components/schemas/UnknownValue'
        description:
          type: string
          description: Its name, such as `Full house, nines full of kings`.
        cards:
          type: array
          description: The five cards that count, in the order that they decide.
          items:
            type: string
            pattern: ^[2-9TJQKA][cdhs]$
      required: [cards, category, description]
    Reaction:
      type: object
      properties:
        reaction:
          type: string
          enum: [hello, good_luck, nice_hand, well_played, wow, oops, thanks, good_game]
      required: [reaction]
      additionalProperties: false
    ReactionEvent:
      description: A member reacted.
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        reaction:
          anyOf:
          - type: string
            enum: [hello, good_luck, nice_hand, well_played, wow, oops, thanks, good_game]
          - $ref: '#/components/schemas/UnknownValue'
        type:
          type: string
          enum: [reaction]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [at, cursor, hand_id, reaction, seat, type]
    Ready:
      type: object
      properties:
        client_seed:
          type: string
          description: Your own randomness for the next shuffle. Needs `commitment`.
          pattern: ^[0-9a-fA-F]{32}$
        commitment:
          type: string
          description: The `next_commitment` that the seed answers.
          pattern: ^[0-9a-fA-F]{64}$
        ready:
          type: boolean
          description: True unless given.
      additionalProperties: false
    ReadyChangedEvent:
      description: Ready, or Next hand.
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        ready:
          type: boolean
        type:
          type: string
          enum: [ready_changed]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [at, cursor, hand_id, ready, seat, type]
    RebuiltWallet:
      description: A wallet that was found damaged, and was set to what the ledger says.
      type: object
      properties:
        player_id:
          type: string
        at:
          type: string
          format: date-time
        detail:
          type: string
          description: What was wrong with it.
      required: [at, detail, player_id]
    Receipt:
      description: Proof that a hand's commitment and result are in the signed log. It shows no hidden
        card.
      type: object
      properties:
        checkpoint:
          type: string
          description: As from `/v1/log/checkpoint`.
        index:
          type: integer
          description: Of the leaf, from 0.
          minimum: 0
          maximum: 9007199254740991
        leaf:
          $ref: '#/components/schemas/HandLeaf'
        hashes:
          type: array
          description: RFC 6962's inclusion proof.
          items:
            type: string
            description: 32 bytes in base64.
      required: [checkpoint, hashes, index, leaf]
    RecentMalfunction:
      type: object
      properties:
        hand_id:
          type: string
        game:
          type: string
        at:
          type: string
          format: date-time
      required: [at, game, hand_id]
    Reclaim:
      type: object
      properties:
        post_blind:
          type: boolean
          description: At a cash table, post a live big blind as soon as you may, rather than wait for
            it. False takes that back.
      additionalProperties: false
    Reconciliation:
      description: The books at one moment.
      type: object
      properties:
        balanced:
          type: boolean
        at:
          type: string
          format: date-time
        totals:
          $ref: '#/components/schemas/BookTotals'
        counts:
          $ref: '#/components/schemas/BookCounts'
        discrepancy_count:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        discrepancies:
          type: array
          description: The first 100.
          items:
            $ref: '#/components/schemas/Discrepancy'
        rebuilt_wallets:
          type: array
          description: The latest 20.
          items:
            $ref: '#/components/schemas/RebuiltWallet'
      required: [at, balanced, counts, discrepancies, discrepancy_count, totals]
    ReconciliationRun:
      type: object
      properties:
        id:
          type: string
        status:
          anyOf:
          - type: string
            enum: [running, finished, failed]
          - $ref: '#/components/schemas/UnknownValue'
        percent:
          type: integer
          description: How far it has got.
          minimum: 0
          maximum: 100
        started_at:
          type: string
          format: date-time
        ended_at:
          type: [string, 'null']
          format: date-time
        failure:
          type: [string, 'null']
          description: A problem's code, if it stopped without a report.
        report:
          description: Once it has finished.
          anyOf:
          - $ref: '#/components/schemas/Reconciliation'
          - type: 'null'
      required: [ended_at, failure, id, percent, report, started_at, status]
    ReconciliationRunPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ReconciliationRun'
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page; null on the last.
      required: [items, next]
    RecordedAction:
      type: object
      properties:
        at:
          type: string
          pattern: ^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}[.][0-9]{3}Z$
          format: date-time
        by:
          description: '`cover` is a move made for a person who was absent.'
          anyOf:
          - $ref: '#/components/schemas/MovedBy'
          - $ref: '#/components/schemas/UnknownValue'
        action:
          type: object
          additionalProperties: {}
        seat:
          type: integer
          minimum: 0
          maximum: 9
      required: [action, at, by, seat]
    RecordedDeal:
      type: object
      properties:
        secret:
          type: string
          description: 64 hex digits, unless it was damaged.
        commitment:
          type: string
          description: 64 hex digits, unless it was damaged.
        client_seeds:
          type: array
          items:
            $ref: '#/components/schemas/RecordedSeed'
        deck:
          type: array
          description: All 52 cards in the order of dealing; none if a fault destroyed them.
          items:
            type: string
        lot:
          type: integer
          description: The shuffle's random number, which draws the first button.
          minimum: 0
          maximum: 9007199254740991
        stacked:
          type: boolean
          description: A sandbox chose `deck` and `lot`. Absent otherwise.
      required: [client_seeds, commitment, deck, lot, secret]
    RecordedEntry:
      type: object
      properties:
        account:
          type: string
          description: '`player:ID`, `escrow:ID`, `debt:ID`, `house` or `house:losses`.'
        amount:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
      required: [account, amount]
    RecordedPlayer:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        kind:
          anyOf:
          - $ref: '#/components/schemas/SeatKind'
          - $ref: '#/components/schemas/UnknownValue'
        player_id:
          type: [string, 'null']
          description: Null for a computer.
          pattern: ^[A-Za-z0-9_-]{1,64}$
        stack_before:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        stack_after:
          type: integer
          description: As played out, even if the hand was voided later.
          minimum: 0
          maximum: 9007199254740991
      required: [kind, player_id, seat, stack_after, stack_before]
    RecordedSeed:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        seed:
          type: string
          pattern: ^[0-9a-f]{32}$
      required: [seat, seed]
    RecordedTransaction:
      description: Ledger entries that sum to zero.
      type: object
      properties:
        id:
          type: string
        reason:
          type: string
        at:
          type: string
          pattern: ^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}[.][0-9]{3}Z$
          format: date-time
        entries:
          type: array
          items:
            $ref: '#/components/schemas/RecordedEntry'
      required: [at, entries, id, reason]
    RecordedVoid:
      description: Why a hand was voided while it was open.
      type: object
      properties:
        cause:
          anyOf:
          - type: string
            enum: [rules_failed, damaged, deck_mismatch, bad_result, operator, cancelled]
          - $ref: '#/components/schemas/UnknownValue'
        detail:
          type: string
          description: The fault, or the operator's reason.
        operator_id:
          type: [string, 'null']
          description: As in `casino staff list`. Null if automatic.
          pattern: ^[A-Za-z0-9_-]{1,64}$
      required: [cause, detail, operator_id]
    Recovered:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        token:
          type: string
          description: 'Send as `Authorization: Bearer TOKEN`. It expires after 90 days unused, but a
            guest''s never does.'
        code:
          type: string
          description: The next recovery code. The one that you sent is used up.
      required: [code, player, token]
    RecoveryCode:
      type: object
      properties:
        code:
          type: string
          description: It is shown only now. With the player's name it signs in once.
      required: [code]
    RecoveryRequest:
      type: object
      properties:
        name:
          type: string
        code:
          type: string
          description: In either case, with or without its hyphens.
        password:
          type: string
          minLength: 8
          maxLength: 256
          description: A new one. Without it the old one stays, until an operator's code is used.
      required: [code, name]
      additionalProperties: false
    Replay:
      oneOf:
      - $ref: '#/components/schemas/HoldemReplay'
      - $ref: '#/components/schemas/CaribbeanStudReplay'
      - $ref: '#/components/schemas/UnknownReplay'
      discriminator:
        propertyName: game
        mapping:
          holdem: '#/components/schemas/HoldemReplay'
          caribbean-stud: '#/components/schemas/CaribbeanStudReplay'
          UnknownReplay: '#/components/schemas/UnknownReplay'
    RestoredBody:
      description: The casino went back to a backup.
      type: object
      properties:
        at:
          type: string
          pattern: ^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}[.][0-9]{3}Z$
          format: date-time
        sandbox:
          type: boolean
          description: True in every record of a sandbox, and absent otherwise.
        id:
          type: string
          description: Also the `operator_id` of the voids that it made.
          pattern: ^[A-Za-z0-9_-]{1,64}$
        origin:
          type: string
          description: What the log is signed as from here on.
        ended:
          type: array
          description: The origins that sign no more, the one just replaced first.
          items:
            $ref: '#/components/schemas/EndedOrigin'
        lost_sign_offs:
          type: array
          description: Those known to have been lost with the records. Absent if none.
          items:
            $ref: '#/components/schemas/SignedMonth'
      required: [at, ended, id, origin]
    RestoredRecord:
      description: As an auditor's export has it.
      type: object
      properties:
        sequence:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        type:
          type: string
          enum: [restored]
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        previous:
          type: string
          pattern: ^[0-9a-fA-F]{64}$
        hash:
          type: string
          pattern: ^[0-9a-fA-F]{64}$
        body:
          $ref: '#/components/schemas/RestoredBody'
      required: [body, hash, previous, sequence, type, version]
    Restores:
      type: object
      properties:
        checkpoint:
          type: string
          description: As from `/v1/log/checkpoint`. The proofs lead to its root.
        restores:
          type: array
          description: Oldest first. Empty if the casino was never restored.
          items:
            $ref: '#/components/schemas/ProvedRestore'
      required: [checkpoint, restores]
    Result:
      description: How one player is doing. Each is placed by their last entry.
      type: object
      properties:
        rank:
          type: [integer, 'null']
          description: By chips, and then by the order of busting. Null before play.
          minimum: 0
          maximum: 9007199254740991
        stack:
          type: integer
          description: As their open hand began. 0 once they are out.
          minimum: 0
          maximum: 9007199254740991
        place:
          type: [integer, 'null']
          description: Once they are out. It can change while `prizes_fixed` is false, or in a round.
          minimum: 0
          maximum: 9007199254740991
        prize:
          type: [integer, 'null']
          description: For that place, in coins. It is paid at the end.
          minimum: 0
          maximum: 9007199254740991
        entries:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        room_id:
          type: [string, 'null']
      required: [entries, place, prize, rank, room_id, stack]
    ResumedEvent:
      description: The host has ended the pause, or its hour is used up.
      type: object
      properties:
        deadline:
          type: [string, 'null']
          description: Of the minute's notice. Null if play had not stopped.
          format: date-time
        type:
          type: string
          enum: [resumed]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [at, cursor, deadline, hand_id, type]
    ReturnFigures:
      type: object
      properties:
        hands:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        wagered:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        paid:
          type: integer
          description: Stakes included.
          minimum: 0
          maximum: 9007199254740991
        effective_hands:
          type: number
          description: As many equal stakes would say as much as these unequal ones.
        observed_return:
          type: [number, 'null']
          description: '`paid / wagered`. Null with no hands.'
        interval:
          anyOf:
          - $ref: '#/components/schemas/ReturnInterval'
          - type: 'null'
        within_interval:
          type: [boolean, 'null']
      required: [effective_hands, hands, interval, observed_return, paid, wagered, within_interval]
    ReturnInterval:
      description: Where luck alone would put the observed return, if every hand followed the strategy.
      type: object
      properties:
        confidence:
          type: number
        low:
          type: number
        high:
          type: number
      required: [confidence, high, low]
    ReversedNet:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        player_id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        net:
          type: integer
          description: What they had won or lost in the hand.
          minimum: -9007199254740991
          maximum: 9007199254740991
        unpaid:
          type: integer
          description: Written off at once, as only releases before 2.0.0 did. Otherwise 0.
          minimum: 0
          maximum: 9007199254740991
        owed:
          type: integer
          description: What their wallet could not repay, if anything.
          minimum: 1
          maximum: 9007199254740991
      required: [net, player_id, seat, unpaid]
    ReviewOption:
      type: object
      properties:
        action:
          type: object
          description: As it would be posted.
          additionalProperties: {}
        label:
          type: string
          description: Such as `Raise to 300`.
        share:
          type: number
          description: How often good play takes it here.
          minimum: 0
          maximum: 1
      required: [action, label, share]
    RoleChange:
      type: object
      properties:
        role:
          type: string
          enum: [owner, organiser, member]
          description: '`owner` hands the club on, and leaves you an organiser.'
      required: [role]
      additionalProperties: false
    RoomClosedEvent:
      description: Nothing more will happen here.
      type: object
      properties:
        type:
          type: string
          enum: [room_closed]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [at, cursor, hand_id, type]
    RoomClosing:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: Shown to the players and kept in the log, with the names of those concerned taken
            out.
      required: [reason]
      additionalProperties: false
    RoomSummary:
      description: A room without its cards or its invite. One that cannot be read has only an id and
        a game.
      type: object
      properties:
        id:
          type: string
        game:
          type: string
        visibility:
          anyOf:
          - $ref: '#/components/schemas/Visibility'
          - $ref: '#/components/schemas/UnknownValue'
          - type: 'null'
        status:
          anyOf:
          - type: string
            enum: [lobby, playing, review, closed]
          - $ref: '#/components/schemas/UnknownValue'
          - type: 'null'
        format:
          type: [string, 'null']
          description: '`match`, `cash` or `tournament`.'
        tournament_id:
          type: [string, 'null']
          description: If it is a table of one. Closing it stops that.
        seats:
          type: array
          description: With stacks as of the last finished hand.
          items:
            $ref: '#/components/schemas/Seat'
        match:
          anyOf:
          - $ref: '#/components/schemas/RunningMatch'
          - type: 'null'
        hand_id:
          type: [string, 'null']
          description: The open hand's.
        active_at:
          type: [string, 'null']
          description: Its latest step, or request from a member.
          format: date-time
      required: [active_at, format, game, hand_id, id, match, seats, status, tournament_id, visibility]
    RoomSummaryPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/RoomSummary'
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page; null on the last.
      required: [items, next]
    RoomsClosed:
      type: object
      properties:
        closed:
          type: integer
          description: How many were open.
          minimum: 0
          maximum: 9007199254740991
      required: [closed]
    Ruling:
      type: object
      properties:
        by:
          $ref: '#/components/schemas/StaffMember'
        text:
          type: [string, 'null']
          description: As it was typed. Null once the player is erased. Render it as text, never as markup.
        told:
          type: [string, 'null']
          description: As the player got it, with hidden cards masked.
      required: [by, text, told]
    RulingDraft:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 1000
          description: For the player, who gets it with any card that they were not shown masked.
      required: [text]
      additionalProperties: false
    RulingPreview:
      type: object
      properties:
        told:
          type: string
          description: What the player would read.
      required: [told]
    RulingRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 1000
          description: For the player, who gets it with any card that they were not shown masked.
        upheld:
          type: boolean
          description: Whether the player is right.
      required: [text, upheld]
      additionalProperties: false
    RunningMatch:
      type: object
      properties:
        id:
          type: string
        hand_number:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        hands:
          type: integer
          description: 0 if there is no limit.
          minimum: 0
          maximum: 9007199254740991
        buy_in:
          type: integer
          minimum: 0
          maximum: 9007199254740991
      required: [buy_in, hand_number, hands, id]
    Sandbox:
      type: object
      properties:
        now:
          type: string
          description: By the sandbox's clock.
          format: date-time
        scenarios:
          type: object
          description: By game.
          additionalProperties:
            type: array
            items:
              $ref: '#/components/schemas/Scenario'
      required: [now, scenarios]
    SandboxTime:
      type: object
      properties:
        now:
          type: string
          description: By the sandbox's clock.
          format: date-time
      required: [now]
    SatInEvent:
      description: They came back.
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        type:
          type: string
          enum: [sat_in]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [at, cursor, hand_id, seat, type]
    SatOutEvent:
      description: At a cash table.
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        reason:
          anyOf:
          - $ref: '#/components/schemas/CoverReason'
          - $ref: '#/components/schemas/UnknownValue'
        type:
          type: string
          enum: [sat_out]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [at, cursor, hand_id, reason, seat, type]
    Scenario:
      type: object
      properties:
        name:
          type: string
        description:
          type: string
      required: [description, name]
    Season:
      type: object
      properties:
        id:
          type: string
        club_id:
          type: string
        name:
          type: string
          description: 'Chosen by a player: render it as text, never as markup.'
        started_at:
          type: string
          format: date-time
        ended_at:
          type: [string, 'null']
          description: Null while it is open.
          format: date-time
        nights:
          type: integer
          description: How many tournaments it has scored.
          minimum: 0
          maximum: 9007199254740991
        standings:
          type: array
          description: Everyone who has scored in it or played in one of its cash games, best first.
          items:
            $ref: '#/components/schemas/SeasonStanding'
      required: [club_id, ended_at, id, name, nights, standings, started_at]
    SeasonNight:
      type: object
      properties:
        id:
          type: string
          description: The match's, or the scheduled tournament's.
        tournament_id:
          type: [string, 'null']
          description: Null for a tournament in one room.
        name:
          type: [string, 'null']
          description: 'A scheduled tournament''s: render it as text, never as markup.'
        game:
          type: string
        finished_at:
          type: string
          format: date-time
        results:
          type: array
          description: Its people, best first.
          items:
            $ref: '#/components/schemas/NightResult'
      required: [finished_at, game, id, name, results, tournament_id]
    SeasonNightPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/SeasonNight'
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page; null on the last.
      required: [items, next]
    SeasonStanding:
      type: object
      properties:
        rank:
          type: integer
          description: By points. Those with equal points share the better one.
          minimum: 1
          maximum: 9007199254740991
        player:
          $ref: '#/components/schemas/Player'
        points:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        wins:
          type: integer
          description: Tournaments in which they came first.
          minimum: 0
          maximum: 9007199254740991
        played:
          type: integer
          description: Tournaments in which they scored.
          minimum: 0
          maximum: 9007199254740991
        cash_net:
          type: integer
          description: In the club's cash games that finished within the season, after any voids.
          minimum: -9007199254740991
          maximum: 9007199254740991
      required: [cash_net, played, player, points, rank, wins]
    SeasonSummary:
      type: object
      properties:
        id:
          type: string
        club_id:
          type: string
        name:
          type: string
          description: 'Chosen by a player: render it as text, never as markup.'
        started_at:
          type: string
          format: date-time
        ended_at:
          type: [string, 'null']
          description: Null while it is open.
          format: date-time
      required: [club_id, ended_at, id, name, started_at]
    SeasonSummaryPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/SeasonSummary'
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page; null on the last.
      required: [items, next]
    Seat:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        kind:
          anyOf:
          - type: string
            enum: [human, computer, empty]
          - $ref: '#/components/schemas/UnknownValue'
        player:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        name:
          type: [string, 'null']
          description: The player's or the computer's.
        avatar:
          description: A person's. If they have chosen none, one that nobody else here has.
          anyOf:
          - type: string
            enum: [fox, owl, cat, bear, rabbit, frog, panda, penguin, lion, koala, pig, whale, bee, turtle,
              octopus, dog]
          - $ref: '#/components/schemas/UnknownValue'
          - type: 'null'
        ready:
          type: boolean
          description: In the lobby, Ready. In review, Next hand.
        silent:
          type: boolean
          description: The room has not heard from this person for 60 seconds.
        covered:
          type: boolean
          description: They are absent. In a match a computer plays; in a tournament they check or fold.
        cover_reason:
          anyOf:
          - $ref: '#/components/schemas/CoverReason'
          - $ref: '#/components/schemas/UnknownValue'
          - type: 'null'
        stack:
          type: integer
          description: 0 outside a match.
          minimum: 0
          maximum: 9007199254740991
        sitting_out:
          type: boolean
          description: 'At a cash table: they check or fold, and are dealt no more hands.'
        waits_for_blind:
          type: boolean
          description: They are new, or have missed a blind, so they are next dealt in on the big blind.
        plays_next:
          type: boolean
          description: As things stand, they are dealt into the next hand.
        posts_blind:
          type: boolean
          description: They will post a big blind as soon as they may.
        sits_out_next:
          type: boolean
          description: They are playing this hand, and then sit out.
        removed:
          type: boolean
          description: The host has removed them, and they go as if `leaving`.
        leaving:
          type: boolean
          description: They have left, and go when the match ends, or a cash table's hand does.
        kept_until:
          type: [string, 'null']
          description: When they lose a seat that is sitting out or has no chips.
          format: date-time
        chips_to_come:
          type: integer
          description: Bought during a hand that they are in. They play from the next deal.
          minimum: 0
          maximum: 9007199254740991
        time_bank_seconds:
          type: integer
          description: What was left of it as this turn began.
          minimum: 0
          maximum: 9007199254740991
      required: [avatar, chips_to_come, cover_reason, covered, kept_until, kind, leaving, name, player,
        plays_next, posts_blind, ready, removed, seat, silent, sits_out_next, sitting_out, stack, time_bank_seconds,
        waits_for_blind]
    SeatChoiceChangedEvent:
      description: Someone asked to post a blind or to sit out from the next hand, or took that back.
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        type:
          type: string
          enum: [seat_choice_changed]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [at, cursor, hand_id, seat, type]
    SeatCoveredEvent:
      description: A person is absent. A computer plays for them in a match, and nobody in a tournament.
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        reason:
          anyOf:
          - $ref: '#/components/schemas/CoverReason'
          - $ref: '#/components/schemas/UnknownValue'
        type:
          type: string
          enum: [seat_covered]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [at, cursor, hand_id, reason, seat, type]
    SeatDraw:
      description: What a tournament's seats were drawn from (K6).
      type: object
      properties:
        commitment:
          type: string
          description: The SHA-256 of `secret`, which the lobby showed.
          pattern: ^[0-9a-fA-F]{64}$
        secret:
          type: string
          pattern: ^[0-9a-fA-F]{64}$
        client_seeds:
          type: array
          description: Sent with Ready, by seat in the lobby.
          items:
            $ref: '#/components/schemas/ClientSeed'
        lobby:
          type: array
          description: Player ids, in the order of their seats in the lobby. Null is a computer.
          items:
            type: [string, 'null']
            pattern: ^[A-Za-z0-9_-]{1,64}$
      required: [client_seeds, commitment, lobby, secret]
    SeatDrawing:
      description: One draw of a tournament's seats, with all that it takes to check it.
      type: object
      properties:
        at:
          type: string
          format: date-time
        occasion:
          anyOf:
          - type: string
            enum: [start, entry, break, final]
          - $ref: '#/components/schemas/UnknownValue'
        secret:
          type: string
          pattern: ^[0-9a-fA-F]{64}$
        next_commitment:
          type: string
          pattern: ^[0-9a-fA-F]{64}$
        seats:
          type: array
          description: In the order that they were drawn.
          items:
            $ref: '#/components/schemas/DrawnSeat'
        free_seats:
          type: object
          description: By room id, those that it was among.
          additionalProperties:
            type: array
            items:
              type: integer
              minimum: 0
              maximum: 9
      required: [at, free_seats, next_commitment, occasion, seats, secret]
    SeatDrawings:
      type: object
      properties:
        items:
          type: array
          description: Oldest first.
          items:
            $ref: '#/components/schemas/SeatDrawing'
      required: [items]
    SeatKind:
      type: string
      enum: [human, computer]
    SeatReclaimedEvent:
      description: A person is playing their seat again.
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        type:
          type: string
          enum: [seat_reclaimed]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [at, cursor, hand_id, seat, type]
    Session:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        token:
          type: string
          description: 'Send as `Authorization: Bearer TOKEN`. It expires after 90 days unused, but a
            guest''s never does.'
      required: [player, token]
    ShuffleReport:
      type: object
      properties:
        hands:
          type: integer
          description: The decks tested.
          minimum: 0
          maximum: 9007199254740991
        tests:
          type: array
          items:
            $ref: '#/components/schemas/ShuffleTest'
        untested:
          type: array
          description: The tests that need more hands.
          items:
            $ref: '#/components/schemas/UnrunShuffleTest'
        p_value:
          type: [number, 'null']
          description: The smallest, times the number of tests. Null with none.
        flagged:
          type: boolean
          description: Whether that is below 0.001.
        top_ranks:
          type: array
          items:
            $ref: '#/components/schemas/TopRank'
        note:
          type: string
          description: How far to trust the tests.
        looked_for:
          type: array
          description: In sentences to show. No report clears anybody.
          items:
            type: string
        would_miss:
          type: array
          description: What could have happened without showing here, in sentences.
          items:
            type: string
        warnings:
          type: array
          description: Sentences to show, such as why nothing can match. Usually empty.
          items:
            type: string
      required: [flagged, hands, looked_for, note, p_value, tests, top_ranks, untested, warnings, would_miss]
    ShuffleTest:
      type: object
      properties:
        name:
          type: string
        description:
          type: string
        statistic:
          type: number
        degrees_of_freedom:
          type: [integer, 'null']
          description: Null unless `statistic` is a chi-square.
          minimum: 0
          maximum: 9007199254740991
        p_value:
          type: number
          description: How often fair decks give a statistic this large or larger.
      required: [degrees_of_freedom, description, name, p_value, statistic]
    SignIn:
      type: object
      properties:
        name:
          type: string
        password:
          type: string
      required: [name, password]
      additionalProperties: false
    SignOff:
      description: The casino's statement for a month, as a member of staff agreed to it.
      type: object
      properties:
        opening:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        movements:
          type: object
          description: By cause, net. With `opening`, they add up to `closing`.
          additionalProperties:
            type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
        closing:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        id:
          type: string
        month:
          type: string
        tz:
          type: string
        from:
          type: string
          format: date-time
        to:
          type: string
          format: date-time
        at:
          type: string
          format: date-time
        by:
          $ref: '#/components/schemas/Operator'
        note:
          type: [string, 'null']
          description: It is not in the log. Render it as text, never as markup.
        checkpoint:
          type: string
          description: It covers every record that the figures are worked out from.
        sequence:
          type: integer
          description: Of its record, which comes straight after those.
          minimum: 1
          maximum: 9007199254740991
        lost_at:
          type: [string, 'null']
          description: When a restore lost it. It then binds nothing, and has no record.
          format: date-time
      required: [at, by, checkpoint, closing, from, id, lost_at, month, movements, note, opening, sequence,
        to, tz]
    SignOffPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/SignOff'
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page; null on the last.
      required: [items, next]
    SignOffRequest:
      type: object
      properties:
        month:
          description: Such as `2026-01`.
          type: string
          pattern: ^(19[7-9][0-9]|[2-8][0-9]{3})-(0[1-9]|1[0-2])$
        tz:
          type: string
          description: The IANA time zone of the month. UTC unless given.
        note:
          type: string
          minLength: 1
          maxLength: 500
          description: For other staff. It is not in the log.
        figures:
          description: From the statement that you read. If they have changed since, nothing is signed.
          $ref: '#/components/schemas/AgreedFigures'
      required: [month]
      additionalProperties: false
    SignUp:
      type: object
      properties:
        name:
          type: string
          minLength: 2
          maxLength: 24
          description: In any script, but no word may mix Latin with Cyrillic or Greek. It must not look
            like anyone else's.
        password:
          type: string
          minLength: 8
          maxLength: 256
          description: Leave it out to play as a guest, who may set one later.
        invite:
          type: [string, 'null']
          description: Needed where `listGames` gives `sign_up` as `invited`, and otherwise ignored. The
            code or the link of an operator's invite, an open room's or a club's. It joins nothing.
      required: [name]
      additionalProperties: false
    SignedMonth:
      type: object
      properties:
        month:
          type: string
          pattern: ^(19[7-9][0-9]|[2-8][0-9]{3})-(0[1-9]|1[0-2])$
        tz:
          type: string
      required: [month, tz]
    StackedDeal:
      description: Give either `cards` or `scenario`.
      type: object
      properties:
        game:
          type: string
          description: A game's `id`, from the lobby.
          pattern: ^[A-Za-z0-9_-]{1,64}$
        cards:
          type: array
          maxItems: 52
          description: The front of the deck, in the order of dealing. The rest stays shuffled.
          uniqueItems: true
          items:
            type: string
            pattern: ^[2-9TJQKA][cdhs]$
        scenario:
          type: string
          description: A `name` from `GET /v1/sandbox`.
        lot:
          type: integer
          minimum: 0
          maximum: 2519
          description: The number that draws the first button.
      required: [game]
      additionalProperties: false
    StaffMember:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
      required: [id, name]
    Standing:
      description: In a room's or a past match's standings, voided hands count for nothing.
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        kind:
          anyOf:
          - $ref: '#/components/schemas/SeatKind'
          - $ref: '#/components/schemas/UnknownValue'
        player:
          description: Null for a computer.
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        name:
          type: string
          description: The player's or the computer's.
        stack:
          type: integer
          description: 'Never below 0, though a void can cost more than the buy-in: see `net`.'
          minimum: 0
          maximum: 9007199254740991
        place:
          type: integer
          description: In a tournament. Those who tie share the better one.
          minimum: 0
          maximum: 9007199254740991
        prize:
          type: integer
          description: In a tournament, the coins won. It is what was paid out.
          minimum: 0
          maximum: 9007199254740991
        bought_in:
          type: integer
          description: In a cash game, whose standings have each person who sat, with all that they took
            away.
          minimum: 0
          maximum: 9007199254740991
        net:
          type: integer
          description: Won or lost in the match. Not in events.
          minimum: -9007199254740991
          maximum: 9007199254740991
        paid_out:
          type: integer
          description: The stack as it settled, before any later void. Not in events.
          minimum: 0
          maximum: 9007199254740991
        owed:
          type: integer
          description: Winnings from voided hands, yet to be repaid. Not in events.
          minimum: 0
          maximum: 9007199254740991
        written_off:
          type: integer
          description: Those that stay in `net`, unrepaid. Not in events.
          minimum: 0
          maximum: 9007199254740991
      required: [kind, name, player, seat, stack]
    StartBlocker:
      type: object
      properties:
        code:
          anyOf:
          - type: string
            enum: [game_disabled, not_ready, insufficient_coins, too_few_players]
          - $ref: '#/components/schemas/UnknownValue'
        seats:
          type: array
          description: Those that are not ready, or are short of coins.
          items:
            type: integer
            minimum: 0
            maximum: 9
      required: [code, seats]
    Statement:
      description: 'Players'' coins: their balances, with what they have committed to hands and matches.'
      type: object
      properties:
        opening:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        movements:
          type: object
          description: By cause, net. With `opening`, they add up to `closing`.
          additionalProperties:
            type: integer
            minimum: -9007199254740991
            maximum: 9007199254740991
        closing:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        from:
          type: [string, 'null']
          description: Null from the beginning.
          format: date-time
        to:
          type: [string, 'null']
          description: Not included. Null with no end.
          format: date-time
        tz:
          type: string
        player:
          description: Null for the whole casino.
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        ended:
          type: boolean
          description: If not, `closing` is as things stand.
        records:
          type: integer
          description: It is worked out from this many of the log's records.
          minimum: 0
          maximum: 9007199254740991
        lines:
          type: array
          description: '`movements` in more detail.'
          items:
            $ref: '#/components/schemas/StatementLine'
        step:
          anyOf:
          - type: string
            enum: [hour, day, month, year]
          - $ref: '#/components/schemas/UnknownValue'
        steps:
          type: array
          description: The period so far, cut at the start of each `step`.
          items:
            $ref: '#/components/schemas/StatementStep'
        sign_offs:
          type: array
          description: Of exactly this period. They are of the casino's figures.
          items:
            $ref: '#/components/schemas/SignOff'
      required: [closing, ended, from, lines, movements, opening, player, records, sign_offs, step, steps,
        to, tz]
    StatementLine:
      type: object
      properties:
        cause:
          description: '`welcome`, `gift` and `grant`: from the house. `play`: results, as they pay out.
            `void`: of a settled hand, whenever that was played. `repayment`: of what a void left owing.
            `erasure`: erased accounts'' balances. `wallet_set`: in a sandbox.'
          anyOf:
          - type: string
            enum: [welcome, gift, grant, play, void, repayment, erasure, wallet_set]
          - $ref: '#/components/schemas/UnknownValue'
        game:
          type: [string, 'null']
          description: Of `play`, which has a line for each game.
        came_in:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        went_out:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        coins:
          type: integer
          description: '`came_in` less `went_out`.'
          minimum: -9007199254740991
          maximum: 9007199254740991
      required: [came_in, cause, coins, game, went_out]
    StatementStep:
      type: object
      properties:
        start:
          type: string
          format: date-time
        came_in:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        went_out:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        closing:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
      required: [came_in, closing, start, went_out]
    Stats:
      type: object
      properties:
        games:
          type: array
          description: Those that you have played.
          items:
            $ref: '#/components/schemas/GameStats'
        days:
          type: array
          description: Oldest first. A day on which no coins moved is left out.
          items:
            $ref: '#/components/schemas/DayBalance'
      required: [days, games]
    TableOfTournament:
      type: object
      properties:
        id:
          type: string
          description: The tournament's.
        table:
          type: integer
          description: Its number, from 1.
          minimum: 0
          maximum: 9007199254740991
        waiting_for:
          description: Why it will not deal its next hand yet. `deadline` says until when, if known.
          anyOf:
          - type: string
            enum: [paused, break, hand_for_hand, players, final_table, ending, resuming]
          - $ref: '#/components/schemas/UnknownValue'
          - type: 'null'
        your_room_id:
          type: [string, 'null']
          description: Another, once you have been moved. Null if you are out.
      required: [id, table, waiting_for, your_room_id]
    Team:
      description: Two people who were dealt into the same hands.
      type: object
      properties:
        players:
          type: array
          description: Their two ids, in order.
          items:
            type: string
        names:
          type: array
          description: In the same order.
          items:
            type: string
        hands:
          type: integer
          description: Those that both were dealt into, unless voided.
          minimum: 0
          maximum: 9007199254740991
        tournaments:
          type: integer
          description: Those that both were in, and that have ended.
          minimum: 0
          maximum: 9007199254740991
        won:
          type: integer
          description: Their joint net coins in those hands and tournaments.
          minimum: -9007199254740991
          maximum: 9007199254740991
        won_in_tournaments:
          type: integer
          description: The part of `won` that is prizes less buy-ins.
          minimum: -9007199254740991
          maximum: 9007199254740991
        flagged:
          type: boolean
          description: Honest play explains it badly. It is a reason to look, not proof.
        too_few_to_tell:
          type: boolean
          description: Their hands had too few choices to test any sign.
        signs:
          type: array
          description: Strongest first. Having none clears nobody.
          items:
            $ref: '#/components/schemas/TeamSign'
        untested:
          type: array
          description: The signs for which their hands had too few choices.
          items:
            anyOf:
            - type: string
              enum: [soft_play, checked_down, giving_up, squeezing, folding_to_better]
            - $ref: '#/components/schemas/UnknownValue'
        summary:
          type: string
          description: What can be said of them, in words to show.
      required: [flagged, hands, names, players, signs, summary, too_few_to_tell, tournaments, untested,
        won, won_in_tournaments]
    TeamPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Team'
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page; null on the last.
        warnings:
          type: array
          description: Sentences to show, such as why nothing can match. Usually empty.
          items:
            type: string
        looked_for:
          type: array
          description: In sentences to show. No report clears anybody.
          items:
            type: string
        would_miss:
          type: array
          description: What could have happened without showing here, in sentences.
          items:
            type: string
        pairs:
          type: integer
          description: On all the pages, flagged or not.
          minimum: 0
          maximum: 9007199254740991
        flagged_pairs:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        pairs_too_few_to_tell:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        flag_below:
          type: number
          description: A sign with a smaller `chance` is flagged.
      required: [flag_below, flagged_pairs, items, looked_for, next, pairs, pairs_too_few_to_tell, warnings,
        would_miss]
    TeamSign:
      description: Something odd in how a pair play against each other.
      type: object
      properties:
        sign:
          anyOf:
          - type: string
            enum: [soft_play, checked_down, giving_up, squeezing, folding_to_better]
          - $ref: '#/components/schemas/UnknownValue'
        title:
          type: string
        flagged:
          type: boolean
          description: If false, it is odd, but too weak to flag them.
        chance:
          type: number
          description: About how often honest players would show it so strongly.
        sentences:
          type: array
          description: 'With the counts. They hold names: show them as text.'
          items:
            type: string
        example_hands:
          type: array
          description: The ids of a few hands that show it.
          items:
            type: string
      required: [chance, example_hands, flagged, sentences, sign, title]
    Terms:
      description: With the defaults filled in. Those of other formats are absent.
      type: object
      properties:
        stakes:
          type: object
          description: The game's own. Absent if it offers none.
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 9007199254740991
        buy_in:
          type: integer
          description: What a seat costs. At a cash table, the most.
          minimum: 0
          maximum: 9007199254740991
        turn_seconds:
          type: number
        time_bank_seconds:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        computers:
          type: boolean
          description: They fill the empty seats.
        watchers:
          type: boolean
          description: Anyone with the invite may watch.
        format:
          type: string
          description: One of `match`, `cash`, `tournament`. More may come.
        hands:
          type: integer
          description: In a match, at most.
          minimum: 0
          maximum: 9007199254740991
        min_buy_in:
          type: integer
          description: At a cash table.
          minimum: 0
          maximum: 9007199254740991
        chips:
          type: integer
          description: Each seat's, in a tournament.
          minimum: 0
          maximum: 9007199254740991
        levels:
          type: array
          description: A tournament's. After the last they double.
          items:
            type: object
            additionalProperties:
              type: integer
              minimum: 0
              maximum: 9007199254740991
        payouts:
          type: [array, 'null']
          description: A tournament's prizes, in percentages. Null while they depend on how many people
            enter.
          items:
            type: integer
            minimum: 0
            maximum: 9007199254740991
        hands_per_level:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        level_minutes:
          type: integer
          description: In a scheduled tournament.
          minimum: 0
          maximum: 9007199254740991
        late_levels:
          type: integer
          description: Entry stays open until this level ends. With 0, until the start.
          minimum: 0
          maximum: 9007199254740991
        re_entries:
          type: integer
          description: How often each player may enter again after busting.
          minimum: 0
          maximum: 9007199254740991
        break_every:
          type: integer
          description: A break follows each run of so many levels. With 0, none does.
          minimum: 0
          maximum: 9007199254740991
        break_minutes:
          type: integer
          minimum: 0
          maximum: 9007199254740991
      required: [buy_in, computers, format, time_bank_seconds, turn_seconds, watchers]
    Ticket:
      type: object
      properties:
        id:
          type: string
        status:
          anyOf:
          - type: string
            enum: [searching, matched, dropped, cancelled]
          - $ref: '#/components/schemas/UnknownValue'
        reason:
          description: Why it was dropped.
          anyOf:
          - type: string
            enum: [silent, insufficient_coins, game_disabled, adults_only]
          - $ref: '#/components/schemas/UnknownValue'
          - type: 'null'
        deadline:
          type: string
          description: When its group starts, with computers in the empty seats.
          format: date-time
        players:
          type: integer
          description: People in its group, you included, while searching.
          minimum: 0
          maximum: 9007199254740991
        room_id:
          type: [string, 'null']
          description: Once matched.
        server_time:
          type: string
          format: date-time
      required: [deadline, id, players, reason, room_id, server_time, status]
    TopRank:
      type: object
      properties:
        rank:
          type: string
        hands:
          type: integer
          description: How many decks began with it.
          minimum: 0
          maximum: 9007199254740991
      required: [hands, rank]
    Tournament:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
        name:
          type: string
          description: 'Chosen by a player: render it as text, never as markup.'
        status:
          anyOf:
          - type: string
            enum: [registering, running, paused, finished, cancelled]
          - $ref: '#/components/schemas/UnknownValue'
        organiser:
          description: Who scheduled it. A club's is run by all the club's organisers.
          $ref: '#/components/schemas/Player'
        club_id:
          type: [string, 'null']
        invite_code:
          type: [string, 'null']
          description: Null for a guest of a club.
        table_size:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        terms:
          $ref: '#/components/schemas/Terms'
        starts_at:
          type: [string, 'null']
          description: As scheduled. Null if it is started by hand.
          format: date-time
        tz:
          type: string
        repeats:
          type: boolean
          description: Weekly, at the same time in `tz`.
        next_id:
          type: [string, 'null']
          description: Next week's, which opens as this one starts.
        finished_at:
          type: [string, 'null']
          format: date-time
        stopped_by:
          description: Why it was called off, or ends early.
          anyOf:
          - type: string
            enum: [cancelled, too_few, not_started, abandoned, fault, operator]
          - $ref: '#/components/schemas/UnknownValue'
          - type: 'null'
        ended_early:
          type: boolean
          description: It stopped before it was decided, so chips set the prizes.
        level:
          description: Null before the start.
          anyOf:
          - $ref: '#/components/schemas/Level'
          - type: 'null'
        resumes_at:
          type: [string, 'null']
          description: When play goes on, once notice has been given.
          format: date-time
        paused_at:
          type: [string, 'null']
          description: Until the pause and its notice are over.
          format: date-time
        pause_seconds_left:
          type: integer
          description: Of the organiser's hour. In a pause, as of `paused_at`.
          minimum: 0
          maximum: 9007199254740991
        hand_for_hand:
          type: boolean
        entrants:
          type: integer
          description: People.
          minimum: 0
          maximum: 9007199254740991
        entries:
          type: integer
          description: With their re-entries.
          minimum: 0
          maximum: 9007199254740991
        players_left:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        average_stack:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        pool:
          type: integer
          description: In coins.
          minimum: 0
          maximum: 9007199254740991
        prizes:
          type: array
          description: In coins, by place.
          items:
            type: integer
            minimum: 0
            maximum: 9007199254740991
        prizes_fixed:
          type: boolean
          description: Entry has closed.
        seat_commitment:
          type: [string, 'null']
          description: The SHA-256 of the next seat draw's secret.
          pattern: ^[0-9a-fA-F]{64}$
        you:
          description: Null unless you have entered.
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        your_room_id:
          type: [string, 'null']
          description: Your table's, while you are in.
        you_may_enter:
          type: boolean
          description: For the first time, or again.
        you_are_organiser:
          type: boolean
        you_may_watch:
          type: boolean
          description: Any of its tables, as an organiser or once you are out.
        server_time:
          type: string
          format: date-time
        tables:
          type: array
          items:
            $ref: '#/components/schemas/TournamentTable'
        standings:
          type: array
          description: Best first. Before play, in order of entry.
          items:
            $ref: '#/components/schemas/TournamentStanding'
      required: [average_stack, club_id, ended_early, entrants, entries, finished_at, game, hand_for_hand,
        id, invite_code, level, name, next_id, organiser, pause_seconds_left, paused_at, players_left,
        pool, prizes, prizes_fixed, repeats, resumes_at, seat_commitment, server_time, standings, starts_at,
        status, stopped_by, table_size, tables, terms, tz, you, you_are_organiser, you_may_enter, you_may_watch,
        your_room_id]
    TournamentEntry:
      description: A tournament and your part in it, without its lists.
      type: object
      properties:
        id:
          type: string
        game:
          type: string
        name:
          type: string
          description: 'Chosen by a player: render it as text, never as markup.'
        status:
          anyOf:
          - type: string
            enum: [registering, running, paused, finished, cancelled]
          - $ref: '#/components/schemas/UnknownValue'
        organiser:
          description: Who scheduled it. A club's is run by all the club's organisers.
          $ref: '#/components/schemas/Player'
        club_id:
          type: [string, 'null']
        invite_code:
          type: [string, 'null']
          description: Null for a guest of a club.
        table_size:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        terms:
          $ref: '#/components/schemas/Terms'
        starts_at:
          type: [string, 'null']
          description: As scheduled. Null if it is started by hand.
          format: date-time
        tz:
          type: string
        repeats:
          type: boolean
          description: Weekly, at the same time in `tz`.
        next_id:
          type: [string, 'null']
          description: Next week's, which opens as this one starts.
        finished_at:
          type: [string, 'null']
          format: date-time
        stopped_by:
          description: Why it was called off, or ends early.
          anyOf:
          - type: string
            enum: [cancelled, too_few, not_started, abandoned, fault, operator]
          - $ref: '#/components/schemas/UnknownValue'
          - type: 'null'
        ended_early:
          type: boolean
          description: It stopped before it was decided, so chips set the prizes.
        level:
          description: Null before the start.
          anyOf:
          - $ref: '#/components/schemas/Level'
          - type: 'null'
        resumes_at:
          type: [string, 'null']
          description: When play goes on, once notice has been given.
          format: date-time
        paused_at:
          type: [string, 'null']
          description: Until the pause and its notice are over.
          format: date-time
        pause_seconds_left:
          type: integer
          description: Of the organiser's hour. In a pause, as of `paused_at`.
          minimum: 0
          maximum: 9007199254740991
        hand_for_hand:
          type: boolean
        entrants:
          type: integer
          description: People.
          minimum: 0
          maximum: 9007199254740991
        entries:
          type: integer
          description: With their re-entries.
          minimum: 0
          maximum: 9007199254740991
        players_left:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        average_stack:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        pool:
          type: integer
          description: In coins.
          minimum: 0
          maximum: 9007199254740991
        prizes:
          type: array
          description: In coins, by place.
          items:
            type: integer
            minimum: 0
            maximum: 9007199254740991
        prizes_fixed:
          type: boolean
          description: Entry has closed.
        seat_commitment:
          type: [string, 'null']
          description: The SHA-256 of the next seat draw's secret.
          pattern: ^[0-9a-fA-F]{64}$
        you:
          description: Null unless you have entered.
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        your_room_id:
          type: [string, 'null']
          description: Your table's, while you are in.
        you_may_enter:
          type: boolean
          description: For the first time, or again.
        you_are_organiser:
          type: boolean
        you_may_watch:
          type: boolean
          description: Any of its tables, as an organiser or once you are out.
        server_time:
          type: string
          format: date-time
      required: [average_stack, club_id, ended_early, entrants, entries, finished_at, game, hand_for_hand,
        id, invite_code, level, name, next_id, organiser, pause_seconds_left, paused_at, players_left,
        pool, prizes, prizes_fixed, repeats, resumes_at, seat_commitment, server_time, starts_at, status,
        stopped_by, table_size, terms, tz, you, you_are_organiser, you_may_enter, you_may_watch, your_room_id]
    TournamentPlan:
      description: What a night would be like, with so many entrants.
      type: object
      properties:
        terms:
          $ref: '#/components/schemas/Terms'
        minutes:
          type: integer
          description: An estimate of its length, with breaks and without pauses.
          minimum: 0
          maximum: 9007199254740991
        levels:
          type: array
          description: Up to the one that it is expected to end in.
          items:
            $ref: '#/components/schemas/PlannedLevel'
        prizes:
          type: array
          description: In coins, if nobody enters again.
          items:
            type: integer
            minimum: 0
            maximum: 9007199254740991
      required: [levels, minutes, prizes, terms]
    TournamentPreset:
      type: object
      properties:
        terms:
          $ref: '#/components/schemas/Terms'
        minutes:
          type: integer
          description: An estimate of its length, with breaks and without pauses.
          minimum: 0
          maximum: 9007199254740991
        levels:
          type: array
          description: Up to the one that it is expected to end in.
          items:
            $ref: '#/components/schemas/PlannedLevel'
        prizes:
          type: array
          description: In coins, if nobody enters again.
          items:
            type: integer
            minimum: 0
            maximum: 9007199254740991
        id:
          type: string
        name:
          type: string
      required: [id, levels, minutes, name, prizes, terms]
    TournamentPresets:
      type: object
      properties:
        items:
          type: array
          description: Shortest first.
          items:
            $ref: '#/components/schemas/TournamentPreset'
      required: [items]
    TournamentStanding:
      type: object
      properties:
        rank:
          type: [integer, 'null']
          description: By chips, and then by the order of busting. Null before play.
          minimum: 0
          maximum: 9007199254740991
        stack:
          type: integer
          description: As their open hand began. 0 once they are out.
          minimum: 0
          maximum: 9007199254740991
        place:
          type: [integer, 'null']
          description: Once they are out. It can change while `prizes_fixed` is false, or in a round.
          minimum: 0
          maximum: 9007199254740991
        prize:
          type: [integer, 'null']
          description: For that place, in coins. It is paid at the end.
          minimum: 0
          maximum: 9007199254740991
        entries:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        room_id:
          type: [string, 'null']
        player:
          $ref: '#/components/schemas/Player'
      required: [entries, place, player, prize, rank, room_id, stack]
    TournamentSummary:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
        name:
          type: string
          description: 'Chosen by a player: render it as text, never as markup.'
        status:
          anyOf:
          - type: string
            enum: [registering, running, paused, finished, cancelled]
          - $ref: '#/components/schemas/UnknownValue'
        club_id:
          type: [string, 'null']
        starts_at:
          type: [string, 'null']
          description: As scheduled. Null if it is started by hand.
          format: date-time
        repeats:
          type: boolean
        finished_at:
          type: [string, 'null']
          format: date-time
        buy_in:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        table_size:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        entrants:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        you_are_organiser:
          type: boolean
        your_status:
          description: Null, `invited` or, once it is over, `missed` if you are no entrant.
          anyOf:
          - type: string
            enum: [invited, registered, playing, out, finished, missed]
          - $ref: '#/components/schemas/UnknownValue'
          - type: 'null'
        your_place:
          type: [integer, 'null']
          description: Once it has been played.
          minimum: 0
          maximum: 9007199254740991
        your_prize:
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
      required: [buy_in, club_id, entrants, finished_at, game, id, name, repeats, starts_at, status, table_size,
        you_are_organiser, your_place, your_prize, your_status]
    TournamentSummaryPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/TournamentSummary'
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page; null on the last.
      required: [items, next]
    TournamentTable:
      type: object
      properties:
        room_id:
          type: string
        number:
          type: integer
          description: From 1. A closed table's is not used again.
          minimum: 0
          maximum: 9007199254740991
        people:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        hand_number:
          type: integer
          description: Of its latest hand.
          minimum: 0
          maximum: 9007199254740991
        waiting_for:
          description: Why it will not deal its next hand yet.
          anyOf:
          - type: string
            enum: [paused, break, hand_for_hand, players, final_table, ending, resuming]
          - $ref: '#/components/schemas/UnknownValue'
          - type: 'null'
      required: [hand_number, number, people, room_id, waiting_for]
    Transfer:
      description: What one person lost to another, less what they won back.
      type: object
      properties:
        from_player:
          type: string
          description: An id.
        from_name:
          type: string
        to_player:
          type: string
          description: An id.
        to_name:
          type: string
        coins:
          type: integer
          description: 0 if they are flagged for a tournament's chips that brought no coins.
          minimum: 0
          maximum: 9007199254740991
        hands:
          type: integer
          description: Those in which coins or a tournament's chips moved between the two.
          minimum: 0
          maximum: 9007199254740991
        tournaments:
          type: integer
          description: Those whose prizes moved coins between the two, either way.
          minimum: 0
          maximum: 9007199254740991
        flagged:
          type: boolean
          description: Bad luck and weak play explain it badly. It is a reason to look, not proof.
        chance:
          type: [number, 'null']
          description: At most how often a weak but honest player loses like this. Null for a small sum.
        reason:
          type: [string, 'null']
          description: Why it is flagged, in words to show.
      required: [chance, coins, flagged, from_name, from_player, hands, reason, to_name, to_player, tournaments]
    TransferPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Transfer'
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page; null on the last.
        warnings:
          type: array
          description: Sentences to show, such as why nothing can match. Usually empty.
          items:
            type: string
        looked_for:
          type: array
          description: In sentences to show. No report clears anybody.
          items:
            type: string
        would_miss:
          type: array
          description: What could have happened without showing here, in sentences.
          items:
            type: string
        pairs:
          type: integer
          description: On all the pages, flagged or not.
          minimum: 0
          maximum: 9007199254740991
        flagged_pairs:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        flag_below:
          type: number
          description: A smaller `chance` is flagged.
        from_computers:
          type: integer
          description: What `player`, or else everyone, won from computers, net.
          minimum: -9007199254740991
          maximum: 9007199254740991
        from_field:
          type: integer
          description: What `player` won, net, by scheduled tournaments' prizes from entrants whom they
            never shared a hand with there. For everyone it is 0.
          minimum: -9007199254740991
          maximum: 9007199254740991
        from_voids:
          type: integer
          description: 'What voided hands have left them with: winnings that are owed or were written
            off, less losses that were not given back to an erased account.'
          minimum: -9007199254740991
          maximum: 9007199254740991
      required: [flag_below, flagged_pairs, from_computers, from_field, from_voids, items, looked_for,
        next, pairs, warnings, would_miss]
    TurnStartedEvent:
      description: A seat is to act.
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        turn:
          type: string
        deadline:
          type: string
          format: date-time
        type:
          type: string
          enum: [turn_started]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [at, cursor, deadline, hand_id, seat, turn, type]
    UnknownAuditHand:
      type: object
      properties:
        at:
          type: string
          description: When the hand finished.
          pattern: ^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}[.][0-9]{3}Z$
          format: date-time
        sandbox:
          type: boolean
          description: True in every record of a sandbox, and absent otherwise.
        transactions:
          type: array
          description: Of the hand or its match, and of a later void.
          items:
            $ref: '#/components/schemas/RecordedTransaction'
        id:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        game:
          type: string
          description: A game that this spec does not list, such as one since removed.
          not:
            enum: [holdem, caribbean-stud]
        status:
          description: 'As of now: `voided` also after a `later_void`.'
          anyOf:
          - type: string
            enum: [settled, voided]
          - $ref: '#/components/schemas/UnknownValue'
        opened_at:
          type: string
          pattern: ^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}[.][0-9]{3}Z$
          format: date-time
        match_id:
          type: [string, 'null']
          pattern: ^[A-Za-z0-9_-]{1,64}$
        hand_number:
          type: [integer, 'null']
          description: Its place in the match, from 1.
          minimum: 1
          maximum: 9007199254740991
        rules_version:
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        rules:
          type: [object, 'null']
          additionalProperties: {}
        options:
          type: [object, 'null']
          additionalProperties: {}
        carried_in:
          type: [object, 'null']
          additionalProperties: {}
        for_chips:
          type: boolean
          description: True if its stacks are a tournament's chips. Else absent.
        players:
          type: array
          items:
            $ref: '#/components/schemas/RecordedPlayer'
        deal:
          $ref: '#/components/schemas/RecordedDeal'
        actions:
          type: array
          items:
            $ref: '#/components/schemas/RecordedAction'
        result:
          type: [object, 'null']
          additionalProperties: {}
        void:
          anyOf:
          - $ref: '#/components/schemas/RecordedVoid'
          - type: 'null'
        sequence:
          type: integer
          description: The record's number in the log.
          minimum: 0
          maximum: 9007199254740991
        hash:
          type: string
          description: The record's hash. Check it in an export, which has it as sealed.
          pattern: ^[0-9a-fA-F]{64}$
        explanation:
          description: Of the hand as it was played, before any later void.
          $ref: '#/components/schemas/Explanation'
        stakes:
          type: [object, 'null']
          description: Those that its room's terms set. Null if its `rules` did.
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 9007199254740991
        later_void:
          anyOf:
          - $ref: '#/components/schemas/LaterVoid'
          - type: 'null'
        names:
          type: array
          description: The people dealt in. The log itself holds no names.
          items:
            $ref: '#/components/schemas/Player'
        hand_transactions:
          type: array
          description: Only the hand's own, and a later void's.
          items:
            $ref: '#/components/schemas/RecordedTransaction'
        match_transactions:
          type: array
          description: Those that began and settled its match. In a scheduled tournament, the part of
            each that is between its escrow and the people dealt into this hand.
          items:
            $ref: '#/components/schemas/RecordedTransaction'
        tournament_id:
          type: [string, 'null']
          description: If its match is a table of a scheduled tournament.
        seats:
          type: array
          description: Everyone dealt in, by name.
          items:
            $ref: '#/components/schemas/AuditSeat'
        void_story:
          description: Null unless it is void.
          anyOf:
          - $ref: '#/components/schemas/VoidStory'
          - type: 'null'
      required: [actions, at, carried_in, deal, explanation, game, hand_number, hand_transactions, hash,
        id, later_void, match_id, match_transactions, names, opened_at, options, players, result, rules,
        rules_version, seats, sequence, stakes, status, tournament_id, transactions, void, void_story]
    UnknownGame:
      type: object
      properties:
        id:
          type: string
          description: A game that this spec does not list, such as one since removed.
          not:
            enum: [holdem, caribbean-stud]
        name:
          type: string
        format:
          anyOf:
          - type: string
            enum: [house, room]
          - $ref: '#/components/schemas/UnknownValue'
        summary:
          type: string
        how_to_play:
          type: array
          description: Paragraphs of plain text.
          items:
            type: string
        emblem:
          type: array
          description: 'Up to five cards that stand for the game, as printed: `10♦`.'
          items:
            type: string
        hand_rankings:
          type: array
          description: The kinds of hand, best first. It may be empty.
          items:
            $ref: '#/components/schemas/HandRanking'
        rules_version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        rules:
          type: object
          additionalProperties: {}
        dealing_order:
          type: array
          description: Where each card of a `layout` lay in the deck. It may be empty.
          items:
            $ref: '#/components/schemas/Draw'
        has_review:
          type: boolean
          description: Whether its finished hands have a `review`.
        buy_in:
          type: integer
          description: What a seat costs.
          minimum: 0
          maximum: 9007199254740991
        seats:
          description: In a private room.
          $ref: '#/components/schemas/Range'
        usual_terms:
          type: array
          description: Of each format on offer, for a room of the usual size.
          items:
            $ref: '#/components/schemas/Terms'
        enabled:
          type: boolean
          description: False while it takes no new hands or matches.
        reason:
          type: [string, 'null']
          description: Why it is switched off, for the players.
        action_schemas:
          type: object
          description: By type, the JSON Schema of an action without its `type` and `turn`.
          additionalProperties:
            type: object
            additionalProperties: {}
        links:
          type: object
          description: The game's paths by name, some with `{id}` or the like to fill in. A house game
            has `next_deal`, `hands`, `hand` and `actions`; a room game `rooms`, `room`, `invite`, `ready`,
            `start`, `actions`, `quick_match` and more. `table` is its page's module.
          additionalProperties:
            type: string
        options_schema:
          type: object
          description: The JSON Schema of what a deal takes, with ranges, defaults and titles.
          additionalProperties: {}
        terms_schema:
          type: object
          description: The JSON Schema of a new room's `terms`, with ranges, defaults and titles.
          additionalProperties: {}
        tournament_terms_schema:
          type: object
          description: Likewise a scheduled tournament's. Absent if the game offers no stakes.
          additionalProperties: {}
      required: [action_schemas, dealing_order, emblem, enabled, format, hand_rankings, has_review, how_to_play,
        id, links, name, reason, rules, rules_version, summary]
    UnknownPastHand:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
          description: A game that this spec does not list, such as one since removed.
          not:
            enum: [holdem, caribbean-stud]
        status:
          anyOf:
          - $ref: '#/components/schemas/HandStatus'
          - $ref: '#/components/schemas/UnknownValue'
        turn:
          type: [string, 'null']
          description: Quote it with an action. Null once the hand is over.
        to_act:
          type: [integer, 'null']
          minimum: 0
          maximum: 9
        legal_actions:
          type: array
          items:
            type: object
            additionalProperties: {}
        table:
          type: [object, 'null']
          additionalProperties: {}
        result:
          type: [object, 'null']
          additionalProperties: {}
        layout:
          description: Absent if the game has its own table, or no `table`.
          $ref: '#/components/schemas/Layout'
        explanation:
          description: Null while the hand is open.
          anyOf:
          - $ref: '#/components/schemas/Explanation'
          - type: 'null'
        void_reason:
          type: [string, 'null']
          description: Why the hand was voided, for the player.
        commitment:
          type: string
          description: What this hand's deck was committed to.
        players:
          type: array
          description: 'As dealt: seats change hands.'
          items:
            $ref: '#/components/schemas/DealtPlayer'
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
        opened_at:
          type: string
          format: date-time
        finished_at:
          type: [string, 'null']
          format: date-time
        you:
          type: [integer, 'null']
          description: Your seat in this hand.
          minimum: 0
          maximum: 9
        net:
          type: integer
          description: What you won or lost; 0 if voided.
          minimum: -9007199254740991
          maximum: 9007199254740991
        for_chips:
          type: boolean
          description: '`net` and the stacks are a tournament''s chips, not coins.'
        match_id:
          type: [string, 'null']
        tournament_id:
          type: [string, 'null']
          description: If its match is a table of a scheduled tournament.
        hand_number:
          type: [integer, 'null']
          minimum: 0
          maximum: 9007199254740991
        proof:
          description: Null if a fault destroyed the deck, or a sandbox stacked it.
          anyOf:
          - $ref: '#/components/schemas/Proof'
          - type: 'null'
      required: [commitment, explanation, finished_at, for_chips, game, hand_number, id, legal_actions,
        match_id, moves, net, opened_at, players, proof, result, status, table, to_act, tournament_id,
        turn, void_reason, you]
    UnknownReplay:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
          description: A game that this spec does not list, such as one since removed.
          not:
            enum: [holdem, caribbean-stud]
        complete:
          type: boolean
          description: Whether `steps` reach the end that was recorded. If not, do not rely on them.
        reason:
          type: [string, 'null']
          description: Why it is not `complete`, in a sentence to show. Null if it is.
        steps:
          type: array
          items:
            $ref: '#/components/schemas/UnknownReplayStep'
      required: [complete, game, id, reason, steps]
    UnknownReplayStep:
      type: object
      properties:
        at:
          type: string
          format: date-time
        to_act:
          type: [integer, 'null']
          minimum: 0
          maximum: 9
        by:
          anyOf:
          - $ref: '#/components/schemas/MovedBy'
          - $ref: '#/components/schemas/UnknownValue'
          - type: 'null'
        seat:
          type: [integer, 'null']
          description: Whose move led here; null for the deal.
          minimum: 0
          maximum: 9
        action:
          type: [object, 'null']
          description: That move, as it was posted. A player gets only their own, since a game may keep
            moves secret.
          additionalProperties: {}
        table:
          type: object
          additionalProperties: {}
        layout:
          description: Absent if the game has its own table, or no `table`.
          $ref: '#/components/schemas/Layout'
      required: [action, at, by, seat, table, to_act]
    UnknownValue:
      description: A value that a later release adds to an enumeration. This release never sends one.
      type: string
    UnrunShuffleTest:
      type: object
      properties:
        name:
          type: string
        least_hands:
          type: integer
          minimum: 0
          maximum: 9007199254740991
      required: [least_hands, name]
    Visibility:
      type: string
      enum: [private, public]
    VoidEffect:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        kind:
          anyOf:
          - $ref: '#/components/schemas/SeatKind'
          - $ref: '#/components/schemas/UnknownValue'
        player:
          description: Null for a computer.
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        name:
          type: string
          description: The player's or the computer's.
        change:
          type: integer
          description: 'What they would gain or lose at once, by a settled hand''s being reversed: in
            their wallet, and from their stack at a cash table that is between hands.'
          minimum: -9007199254740991
          maximum: 9007199254740991
        owed:
          type: integer
          description: Winnings that they would repay as their committed coins came back.
          minimum: 0
          maximum: 9007199254740991
        written_off:
          type: integer
          description: 'Winnings that they have no coins to repay: the house''s loss.'
          minimum: 0
          maximum: 9007199254740991
        returned:
          type: integer
          description: 'For an open hand: what would go to their wallet. 0 if they play on.'
          minimum: 0
          maximum: 9007199254740991
      required: [change, kind, name, owed, player, returned, seat, written_off]
    VoidPreview:
      type: object
      properties:
        hand:
          $ref: '#/components/schemas/HandSummary'
        refusal:
          type: [string, 'null']
          description: The code that a void would be refused with now, if any.
        ends_match:
          type: boolean
        people:
          type: array
          items:
            $ref: '#/components/schemas/VoidEffect'
        house:
          type: integer
          description: What the house would gain or lose, with what is owed or written off.
          minimum: -9007199254740991
          maximum: 9007199254740991
      required: [ends_match, hand, house, people, refusal]
    VoidRequest:
      type: object
      properties:
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: Shown to the players and kept in the log, with the names of those concerned taken
            out.
        only_if_open:
          type: boolean
          description: Refuse with `hand_finished` if it has settled since you looked.
      required: [reason]
      additionalProperties: false
    VoidStory:
      description: Who voided a hand, when and why, and what that did.
      type: object
      properties:
        after_settling:
          type: boolean
          description: False if it was voided while open.
        cause:
          anyOf:
          - type: string
            enum: [rules_failed, damaged, deck_mismatch, bad_result, operator, cancelled]
          - $ref: '#/components/schemas/UnknownValue'
        at:
          type: string
          format: date-time
        reason:
          type: string
          description: The operator's, or the fault. Render it as text, never as markup.
        operator:
          description: Null if it was automatic.
          anyOf:
          - $ref: '#/components/schemas/Operator'
          - type: 'null'
        people:
          type: array
          items:
            $ref: '#/components/schemas/VoidedShare'
        house:
          type: integer
          description: What the house, which also stands for the computers, has gained or lost by it.
          minimum: -9007199254740991
          maximum: 9007199254740991
        owed:
          type: integer
          description: The sum of the people's.
          minimum: 0
          maximum: 9007199254740991
        written_off:
          type: integer
          description: 'The house''s loss: the sum of the people''s.'
          minimum: 0
          maximum: 9007199254740991
      required: [after_settling, at, cause, house, operator, owed, people, reason, written_off]
    VoidedShare:
      description: What a void did to one person's wallet.
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
        player_id:
          type: string
        moved:
          type: integer
          description: A stake or a loss given back, or as much of a win as is taken back so far.
          minimum: -9007199254740991
          maximum: 9007199254740991
        owed:
          type: integer
          description: Winnings that they will repay as their committed coins come back.
          minimum: 0
          maximum: 9007199254740991
        written_off:
          type: integer
          description: Winnings that they had no coins to repay.
          minimum: 0
          maximum: 9007199254740991
      required: [moved, owed, player_id, seat, written_off]
    WaitChangedEvent:
      description: A scheduled tournament's table must wait before its next hand, or need wait no more.
      type: object
      properties:
        waiting_for:
          anyOf:
          - type: string
            enum: [paused, break, hand_for_hand, players, final_table, ending, resuming]
          - $ref: '#/components/schemas/UnknownValue'
          - type: 'null'
        type:
          type: string
          enum: [wait_changed]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [at, cursor, hand_id, type, waiting_for]
    Wallet:
      type: object
      properties:
        balance:
          type: integer
          description: Coins that can be spent.
          minimum: 0
          maximum: 9007199254740991
        committed:
          type: integer
          description: Coins in an open hand or a running match, on top of `balance`.
          minimum: 0
          maximum: 9007199254740991
        owed:
          type: integer
          description: Winnings from voided hands, to be repaid as committed coins come back.
          minimum: 0
          maximum: 9007199254740991
        next_gift_at:
          type: string
          description: The gift can be claimed from this time on.
          format: date-time
        gift_due:
          type: boolean
          description: Whether that time has come, by the server's clock.
        gift_amount:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        cursor:
          type: string
          description: Pass as `after` to get only later entries.
        entries:
          type: array
          description: Those after `after`, oldest first, 200 at most. Empty without it.
          items:
            $ref: '#/components/schemas/WalletEntry'
        active:
          type: array
          description: What you can resume, as in `/v1/me`.
          items:
            $ref: '#/components/schemas/Activity'
        state:
          type: string
          description: Stands for the gift and `active`, which can change with no entry.
        resync:
          type: boolean
          description: 'Your cursor is not this wallet''s: read the statement afresh.'
      required: [active, balance, committed, cursor, entries, gift_amount, gift_due, next_gift_at, owed,
        resync, state]
    WalletEntry:
      type: object
      properties:
        id:
          type: string
        amount:
          type: integer
          description: 0 when a hand or a match ended with nothing to return.
          minimum: -9007199254740991
          maximum: 9007199254740991
        balance:
          type: integer
          description: After this entry.
          minimum: 0
          maximum: 9007199254740991
        net:
          type: [integer, 'null']
          description: 'On the entry that pays a hand or a match out: what you had won or lost there in
            all, as `amount` may only return a stake. A later void has its own entry.'
          minimum: -9007199254740991
          maximum: 9007199254740991
        reason:
          description: '`welcome`: the coins that a player starts with. `gift`: the daily gift. `grant`:
            from an operator. `stake`: what the deal of a house hand commits. `payout`: what that hand
            gives back. `buy_in`: for a match, a tournament or a cash table. `top_up`: more chips at a
            cash table. `cash_out`: a final stack. `prize`: a tournament''s, unless it is 0. `void`: undoes
            a hand. `refund`: a tournament''s buy-in, after a withdrawal or if it never started. `chips_taken`:
            part of a stack at a cash table, to repay a void. `repayment`: of what a void left the player
            owing. `erasure`: the balance of an erased account. `wallet_set`: in a sandbox.'
          anyOf:
          - type: string
            enum: [welcome, gift, grant, stake, payout, buy_in, top_up, cash_out, prize, refund, void,
              chips_taken, repayment, erasure, wallet_set]
          - $ref: '#/components/schemas/UnknownValue'
        at:
          type: string
          format: date-time
        game:
          type: [string, 'null']
        hand_id:
          type: [string, 'null']
        match_id:
          type: [string, 'null']
          description: Or a scheduled tournament's id.
        tournament_id:
          type: [string, 'null']
          description: If it is for a scheduled tournament.
      required: [amount, at, balance, game, hand_id, id, match_id, net, reason, tournament_id]
    WalletEntryPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/WalletEntry'
        next:
          type: [string, 'null']
          description: Pass as `cursor` for the next page; null on the last.
      required: [items, next]
    WatchersChangedEvent:
      description: A watcher came, or went.
      type: object
      properties:
        watchers:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        type:
          type: string
          enum: [watchers_changed]
        cursor:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        at:
          type: string
          description: When it happened, which may be before anyone asked.
          format: date-time
        hand_id:
          type: [string, 'null']
          description: The hand being played or reviewed, if any.
      required: [at, cursor, hand_id, type, watchers]
    Winnings:
      description: Of the hands for coins, or of those for a tournament's chips. The two are never added.
      type: object
      properties:
        hands:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        all_ins:
          type: integer
          description: Those whose betting ended with cards still to come.
          minimum: 0
          maximum: 9007199254740991
        net:
          type: integer
          description: What you won or lost.
          minimum: -9007199254740991
          maximum: 9007199254740991
        expected_net:
          type: number
          description: The same, had each all-in paid what it pays on average.
        luck:
          type: number
          description: '`net` less `expected_net`.'
        points:
          type: array
          description: 'Both as running totals, for a chart: 0 hands, then up to 100 even steps.'
          items:
            $ref: '#/components/schemas/LuckPoint'
        mistakes:
          type: integer
          description: How many of your choices were mistakes.
          minimum: 0
          maximum: 9007199254740991
        mistakes_cost:
          type: number
          description: What they cost in all, on average.
        costliest:
          type: array
          description: Up to 5, the costliest first.
          items:
            $ref: '#/components/schemas/CostlyMistake'
      required: [all_ins, costliest, expected_net, hands, luck, mistakes, mistakes_cost, net, points]
  responses:
    ActInHoldemRoomConflict:
      description: '`stale_turn`: That turn is over. `seat_covered`: A computer is covering the seat.
        `not_your_turn`: It is not your turn. `illegal_action`: The rules do not allow that action.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/ActInHoldemRoomConflict'
    AlreadyDisputedOrTooManyDisputes:
      description: '`already_disputed`: You have already questioned this hand. `too_many_disputes`: You
        have too many disputes open.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/AlreadyDisputedOrTooManyDisputes'
    AlreadySeatedOrTooManyGamesLeftOrTooManyTables:
      description: '`already_seated`: You already have a seat or a ticket. `too_many_games_left`: Games
        that you left are still running. `too_many_tables`: The club has too many tables open.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/AlreadySeatedOrTooManyGamesLeftOrTooManyTables'
    BuyIntoHoldemRoomConflict:
      description: '`no_cash_game`: No cash game is running. `game_disabled`: The game is switched off.
        `buy_in_out_of_range`: You cannot buy that many chips. `insufficient_coins`: Not enough coins.
        `stale_commitment`: That commitment is not the next one.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/BuyIntoHoldemRoomConflict'
    CannotPause:
      description: '`cannot_pause`: Play cannot be paused.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/CannotPause'
    ClubFullOrTooManyClubs:
      description: '`club_full`: The club is full. `too_many_clubs`: That is too many clubs for one player.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/ClubFullOrTooManyClubs'
    CoinsCommitted:
      description: '`coins_committed`: Coins are still in play.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/CoinsCommitted'
    CreateHoldemRoomForbidden:
      description: '`forbidden`: This kind of token may not do that. `suspended`: The account is suspended.
        `on_break`: You are taking a break. `adults_only`: Public tables are for adults. `organiser_only`:
        Only an organiser can do that.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/CreateHoldemRoomForbidden'
    DealCaribbeanStudHandConflict:
      description: '`hand_in_progress`: A hand is already open. `game_disabled`: The game is switched
        off. `stale_commitment`: That commitment is not the next one. `insufficient_coins`: Not enough
        coins.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/DealCaribbeanStudHandConflict'
    DisputeClosed:
      description: '`dispute_closed`: The dispute is closed.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/DisputeClosed'
    EnterHoldemTournamentConflict:
      description: '`entry_closed`: Entry has closed. `tournament_full`: The tournament is full. `already_entered`:
        You have entered already. `no_re_entries`: You have no re-entry left. `game_disabled`: The game
        is switched off. `too_many_tournaments`: Too many tournaments. `insufficient_coins`: Not enough
        coins.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/EnterHoldemTournamentConflict'
    Forbidden:
      description: '`forbidden`: This kind of token may not do that.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/Forbidden'
    ForbiddenOrAdultsOnly:
      description: '`forbidden`: This kind of token may not do that. `adults_only`: Public tables are
        for adults.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/ForbiddenOrAdultsOnly'
    ForbiddenOrOrganiserOnlyOrSuspended:
      description: '`forbidden`: This kind of token may not do that. `organiser_only`: Only an organiser
        can do that. `suspended`: The account is suspended.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/ForbiddenOrOrganiserOnlyOrSuspended'
    ForbiddenOrOwnerOnlyOrSuspended:
      description: '`forbidden`: This kind of token may not do that. `owner_only`: Only the club''s owner
        can do that. `suspended`: The account is suspended.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/ForbiddenOrOwnerOnlyOrSuspended'
    ForbiddenOrPasswordNeededOrSuspended:
      description: '`forbidden`: This kind of token may not do that. `password_needed`: Set a password
        first. `suspended`: The account is suspended.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/ForbiddenOrPasswordNeededOrSuspended'
    ForbiddenOrPasswordRequired:
      description: '`forbidden`: This kind of token may not do that. `password_required`: The current
        password is needed.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/ForbiddenOrPasswordRequired'
    ForbiddenOrPasswordRequiredOrSuspended:
      description: '`forbidden`: This kind of token may not do that. `password_required`: The current
        password is needed. `suspended`: The account is suspended.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/ForbiddenOrPasswordRequiredOrSuspended'
    ForbiddenOrSuspended:
      description: '`forbidden`: This kind of token may not do that. `suspended`: The account is suspended.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/ForbiddenOrSuspended'
    ForbiddenOrSuspendedOrCreatorOnly:
      description: '`forbidden`: This kind of token may not do that. `suspended`: The account is suspended.
        `creator_only`: Only the room''s creator may do that.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/ForbiddenOrSuspendedOrCreatorOnly'
    ForbiddenOrSuspendedOrOnBreak:
      description: '`forbidden`: This kind of token may not do that. `suspended`: The account is suspended.
        `on_break`: You are taking a break.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/ForbiddenOrSuspendedOrOnBreak'
    ForbiddenOrSuspendedOrOrganiserOnly:
      description: '`forbidden`: This kind of token may not do that. `suspended`: The account is suspended.
        `organiser_only`: Only an organiser can do that.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/ForbiddenOrSuspendedOrOrganiserOnly'
    GameDisabledOrTooManyTournaments:
      description: '`game_disabled`: The game is switched off. `too_many_tournaments`: Too many tournaments.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/GameDisabledOrTooManyTournaments'
    GameEnabled:
      description: '`game_enabled`: The game is switched on.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/GameEnabled'
    GiftNotDue:
      description: '`gift_not_due`: The next gift is not due.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/GiftNotDue'
    HandDamaged:
      description: '`hand_damaged`: The stored hand is damaged.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/HandDamaged'
    HandFinished:
      description: '`hand_finished`: The hand is over.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/HandFinished'
    Invalid:
      description: '`invalid`: The request is invalid.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/Invalid'
    InvalidOrIdempotencyKeyReused:
      description: '`invalid`: The request is invalid. `idempotency_key_reused`: That key belongs to another
        request.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/InvalidOrIdempotencyKeyReused'
    InviteRequired:
      description: '`invite_required`: Signing up needs an invite.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/InviteRequired'
    JoinHoldemRoomForbidden:
      description: '`forbidden`: This kind of token may not do that. `suspended`: The account is suspended.
        `on_break`: You are taking a break. `adults_only`: Public tables are for adults.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/JoinHoldemRoomForbidden'
    JoinHoldemTableForbidden:
      description: '`forbidden`: This kind of token may not do that. `suspended`: The account is suspended.
        `on_break`: You are taking a break. `adults_only`: Public tables are for adults.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/JoinHoldemTableForbidden'
    LongerBreak:
      description: '`longer_break`: A break cannot be shortened.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/LongerBreak'
    MatchStarted:
      description: '`match_started`: The match has begun.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/MatchStarted'
    MonthNotEndedOrAlreadySignedOffOrFiguresChanged:
      description: '`month_not_ended`: The month has not ended. `already_signed_off`: You have already
        signed that month off. `figures_changed`: The month''s figures have changed.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/MonthNotEndedOrAlreadySignedOffOrFiguresChanged'
    NameTaken:
      description: '`name_taken`: That name is taken.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/NameTaken'
    NameTakenOrRenameTooSoon:
      description: '`name_taken`: That name is taken. `rename_too_soon`: The name was changed too recently.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/NameTakenOrRenameTooSoon'
    NameTakenOrTooManyClubs:
      description: '`name_taken`: That name is taken. `too_many_clubs`: That is too many clubs for one
        player.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/NameTakenOrTooManyClubs'
    NoCashGame:
      description: '`no_cash_game`: No cash game is running.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/NoCashGame'
    NoReactions:
      description: '`no_reactions`: Public rooms have no reactions.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/NoReactions'
    NoStartTime:
      description: '`no_start_time`: The tournament has no start time.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/NoStartTime'
    NotFound:
      description: '`not_found`: Not found.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/NotFound'
    NotInLobby:
      description: '`not_in_lobby`: The room is not in its lobby.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/NotInLobby'
    NotInLobbyOrStaleCommitment:
      description: '`not_in_lobby`: The room is not in its lobby. `stale_commitment`: That commitment
        is not the next one.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/NotInLobbyOrStaleCommitment'
    NotInMatch:
      description: '`not_in_match`: No match is running.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/NotInMatch'
    NotInReviewOrStaleCommitment:
      description: '`not_in_review`: The table is not between hands. `stale_commitment`: That commitment
        is not the next one.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/NotInReviewOrStaleCommitment'
    NotRegistering:
      description: '`not_registering`: The tournament has started.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/NotRegistering'
    NotRegisteringOrGameDisabledOrTooFewPlayers:
      description: '`not_registering`: The tournament has started. `game_disabled`: The game is switched
        off. `too_few_players`: More people are needed.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/NotRegisteringOrGameDisabledOrTooFewPlayers'
    OrganiserEnteredOrTournamentOver:
      description: '`organiser_entered`: You cannot cancel a tournament that you play in. `tournament_over`:
        The tournament has finished.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/OrganiserEnteredOrTournamentOver'
    RateLimited:
      description: '`rate_limited`: Too many requests.'
      headers:
        Retry-After:
          description: Seconds to wait.
          required: true
          schema:
            type: integer
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/RateLimited'
    RemoveClubMemberForbidden:
      description: '`forbidden`: This kind of token may not do that. `organiser_only`: Only an organiser
        can do that. `owner_only`: Only the club''s owner can do that. `suspended`: The account is suspended.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/RemoveClubMemberForbidden'
    RemoveHoldemMemberForbidden:
      description: '`forbidden`: This kind of token may not do that. `suspended`: The account is suspended.
        `creator_only`: Only the room''s creator may do that. `organiser_only`: Only an organiser can
        do that.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/RemoveHoldemMemberForbidden'
    RoomUnavailable:
      description: '`room_unavailable`: The room is not available.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/RoomUnavailable'
    RoomUnavailableOrAlreadySeatedOrTooManyGamesLeft:
      description: '`room_unavailable`: The room is not available. `already_seated`: You already have
        a seat or a ticket. `too_many_games_left`: Games that you left are still running.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/RoomUnavailableOrAlreadySeatedOrTooManyGamesLeft'
    ScheduleHoldemTournamentForbidden:
      description: '`forbidden`: This kind of token may not do that. `suspended`: The account is suspended.
        `on_break`: You are taking a break. `organiser_only`: Only an organiser can do that.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/ScheduleHoldemTournamentForbidden'
    SitAtHoldemHouseTableConflict:
      description: '`room_unavailable`: The room is not available. `already_seated`: You already have
        a seat or a ticket. `too_many_games_left`: Games that you left are still running. `game_disabled`:
        The game is switched off. `buy_in_out_of_range`: You cannot buy that many chips. `insufficient_coins`:
        Not enough coins.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/SitAtHoldemHouseTableConflict'
    SitAtHoldemHouseTableForbidden:
      description: '`forbidden`: This kind of token may not do that. `suspended`: The account is suspended.
        `on_break`: You are taking a break. `adults_only`: Public tables are for adults.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/SitAtHoldemHouseTableForbidden'
    StaleTurnOrIllegalAction:
      description: '`stale_turn`: That turn is over. `illegal_action`: The rules do not allow that action.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/StaleTurnOrIllegalAction'
    StartHoldemMatchConflict:
      description: '`not_in_lobby`: The room is not in its lobby. `game_disabled`: The game is switched
        off. `not_ready`: Not everyone is ready. `too_few_players`: More people are needed. `insufficient_coins`:
        Not enough coins.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/StartHoldemMatchConflict'
    StartHoldemMatchForbidden:
      description: '`forbidden`: This kind of token may not do that. `suspended`: The account is suspended.
        `on_break`: You are taking a break. `creator_only`: Only the room''s creator may do that.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/StartHoldemMatchForbidden'
    TakeHoldemTicketConflict:
      description: '`game_disabled`: The game is switched off. `already_seated`: You already have a seat
        or a ticket. `too_many_games_left`: Games that you left are still running. `insufficient_coins`:
        Not enough coins.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/TakeHoldemTicketConflict'
    TakeHoldemTicketForbidden:
      description: '`forbidden`: This kind of token may not do that. `suspended`: The account is suspended.
        `on_break`: You are taking a break. `adults_only`: Public tables are for adults.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/TakeHoldemTicketForbidden'
    TooLarge:
      description: '`too_large`: The request is too large.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/TooLarge'
    TooManyClubs:
      description: '`too_many_clubs`: That is too many clubs for one player.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/TooManyClubs'
    Unauthenticated:
      description: '`unauthenticated`: A valid token is needed.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/Unauthenticated'
    Unavailable:
      description: '`unavailable`: The service is unavailable for now.'
      headers:
        Retry-After:
          description: Seconds to wait.
          required: true
          schema:
            type: integer
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/Unavailable'
    UnavailableOrAdviceUnavailable:
      description: '`unavailable`: The service is unavailable for now. `advice_unavailable`: No advice
        is available.'
      headers:
        Retry-After:
          description: Seconds to wait.
          required: true
          schema:
            type: integer
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/UnavailableOrAdviceUnavailable'
    Unreadable:
      description: '`unreadable`: The request could not be read.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/Unreadable'
    VoidHandConflict:
      description: '`already_voided`: The hand is already void. `match_in_progress`: The hand''s match
        is still running. `hand_damaged`: The stored hand is damaged. `hand_finished`: The hand is over.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/VoidHandConflict'
    WrongCredentials:
      description: '`wrong_credentials`: Wrong name or password.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            example:
              $ref: '#/components/examples/WrongCredentials'
  securitySchemes:
    player:
      type: http
      scheme: bearer
      description: A player's token, from signing up or in.
    auditor:
      type: http
      scheme: bearer
      description: An auditor's or an operator's token, from `casino staff add`.
    operator:
      type: http
      scheme: bearer
      description: An operator's token, from `casino staff add`.
  examples:
    ActInHoldemRoomConflict:
      value:
        type: /docs#illegal_action
        title: The rules do not allow that action
        status: 409
        code: illegal_action
        detail: Raise to between 100 and 5000, not to 60.
    AlreadyDisputedOrTooManyDisputes:
      value:
        type: /docs#already_disputed
        title: You have already questioned this hand
        status: 409
        code: already_disputed
        detail: Read the dispute that `dispute_id` names, for its status and any ruling.
    AlreadySeatedOrTooManyGamesLeftOrTooManyTables:
      value:
        type: /docs#already_seated
        title: You already have a seat or a ticket
        status: 409
        code: already_seated
        detail: Go back to the room that `room_id` names, or leave it. If that is null, cancel your ticket.
    BuyIntoHoldemRoomConflict:
      value:
        type: /docs#buy_in_out_of_range
        title: You cannot buy that many chips
        status: 409
        code: buy_in_out_of_range
        detail: You can buy from 200 to 1,000 chips.
        least: 200
        most: 1000
    CannotPause:
      value:
        type: /docs#cannot_pause
        title: Play cannot be paused
        status: 409
        code: cannot_pause
        detail: Offer it only while the room's `pause_seconds_left` is above 0.
    ClubFullOrTooManyClubs:
      value:
        type: /docs#club_full
        title: The club is full
        status: 409
        code: club_full
        detail: Try again when someone has left.
    CoinsCommitted:
      value:
        type: /docs#coins_committed
        title: Coins are still in play
        status: 409
        code: coins_committed
        detail: Finish them first. An operator can void the hand or close the room instead.
    CreateHoldemRoomForbidden:
      value:
        type: /docs#forbidden
        title: This kind of token may not do that
        status: 403
        code: forbidden
        detail: Use the kind of token that `detail` names.
    DealCaribbeanStudHandConflict:
      value:
        type: /docs#hand_in_progress
        title: A hand is already open
        status: 409
        code: hand_in_progress
        detail: Finish your open hand first.
        hand_id: 1a31ad4117e8664df1692d9cff1
    DisputeClosed:
      value:
        type: /docs#dispute_closed
        title: The dispute is closed
        status: 409
        code: dispute_closed
        detail: Do not retry. Read the dispute to see who ruled, and how.
    EnterHoldemTournamentConflict:
      value:
        type: /docs#already_entered
        title: You have entered already
        status: 409
        code: already_entered
        detail: You are in this tournament already.
    Forbidden:
      value:
        type: /docs#forbidden
        title: This kind of token may not do that
        status: 403
        code: forbidden
        detail: Use the kind of token that `detail` names.
    ForbiddenOrAdultsOnly:
      value:
        type: /docs#forbidden
        title: This kind of token may not do that
        status: 403
        code: forbidden
        detail: Use the kind of token that `detail` names.
    ForbiddenOrOrganiserOnlyOrSuspended:
      value:
        type: /docs#organiser_only
        title: Only an organiser can do that
        status: 403
        code: organiser_only
        detail: Ask one of the club's organisers to do that.
    ForbiddenOrOwnerOnlyOrSuspended:
      value:
        type: /docs#forbidden
        title: This kind of token may not do that
        status: 403
        code: forbidden
        detail: Use the kind of token that `detail` names.
    ForbiddenOrPasswordNeededOrSuspended:
      value:
        type: /docs#password_needed
        title: Set a password first
        status: 403
        code: password_needed
        detail: Set a password before you found a club.
    ForbiddenOrPasswordRequired:
      value:
        type: /docs#forbidden
        title: This kind of token may not do that
        status: 403
        code: forbidden
        detail: Use the kind of token that `detail` names.
    ForbiddenOrPasswordRequiredOrSuspended:
      value:
        type: /docs#password_required
        title: The current password is needed
        status: 403
        code: password_required
        detail: This account has a password. Send it as `current_password`.
    ForbiddenOrSuspended:
      value:
        type: /docs#forbidden
        title: This kind of token may not do that
        status: 403
        code: forbidden
        detail: Use the kind of token that `detail` names.
    ForbiddenOrSuspendedOrCreatorOnly:
      value:
        type: /docs#forbidden
        title: This kind of token may not do that
        status: 403
        code: forbidden
        detail: Use the kind of token that `detail` names.
    ForbiddenOrSuspendedOrOnBreak:
      value:
        type: /docs#forbidden
        title: This kind of token may not do that
        status: 403
        code: forbidden
        detail: Use the kind of token that `detail` names.
    ForbiddenOrSuspendedOrOrganiserOnly:
      value:
        type: /docs#forbidden
        title: This kind of token may not do that
        status: 403
        code: forbidden
        detail: Use the kind of token that `detail` names.
    GameDisabledOrTooManyTournaments:
      value:
        type: /docs#game_disabled
        title: The game is switched off
        status: 409
        code: game_disabled
        detail: Play another game, or wait until `GET /v1/games` shows it as `enabled`.
    GameEnabled:
      value:
        type: /docs#game_enabled
        title: The game is switched on
        status: 409
        code: game_enabled
        detail: Switch it off, then send this again.
    GiftNotDue:
      value:
        type: /docs#gift_not_due
        title: The next gift is not due
        status: 409
        code: gift_not_due
        detail: Come back in 24 hours.
        next_gift_at: '2027-01-16T19:30:01.750Z'
    HandDamaged:
      value:
        type: /docs#hand_damaged
        title: The stored hand is damaged
        status: 409
        code: hand_damaged
        detail: Restore the stored hand from a backup, then void it.
    HandFinished:
      value:
        type: /docs#hand_finished
        title: The hand is over
        status: 409
        code: hand_finished
        detail: Read the hand for its result, or deal another.
    Invalid:
      value:
        type: /docs#invalid
        title: The request is invalid
        status: 422
        code: invalid
        detail: 'Correct the request. limit: Must be from 1 to 200.'
        errors:
          limit:
          - Must be from 1 to 200.
    InvalidOrIdempotencyKeyReused:
      value:
        type: /docs#invalid
        title: The request is invalid
        status: 422
        code: invalid
        detail: 'Correct the request. ante: Must be from 1 to 1,000.'
        errors:
          ante:
          - Must be from 1 to 1,000.
    InviteRequired:
      value:
        type: /docs#invite_required
        title: Signing up needs an invite
        status: 403
        code: invite_required
        detail: Send the code or the link of an operator's invite, or a room's, club's or tournament's.
          If you have an account, sign in with `POST /v1/tokens`.
    JoinHoldemRoomForbidden:
      value:
        type: /docs#forbidden
        title: This kind of token may not do that
        status: 403
        code: forbidden
        detail: Use the kind of token that `detail` names.
    JoinHoldemTableForbidden:
      value:
        type: /docs#forbidden
        title: This kind of token may not do that
        status: 403
        code: forbidden
        detail: Use the kind of token that `detail` names.
    LongerBreak:
      value:
        type: /docs#longer_break
        title: A break cannot be shortened
        status: 409
        code: longer_break
        detail: Keep it, or ask for one that ends after `break_until`.
    MatchStarted:
      value:
        type: /docs#match_started
        title: The match has begun
        status: 409
        code: match_started
        detail: Play in the room that `room_id` names, or leave it and a computer plays for you.
    MonthNotEndedOrAlreadySignedOffOrFiguresChanged:
      value:
        type: /docs#month_not_ended
        title: The month has not ended
        status: 409
        code: month_not_ended
        detail: Sign it off once it has ended. Its statement so far can be read at any time.
    NameTaken:
      value:
        type: /docs#name_taken
        title: That name is taken
        status: 409
        code: name_taken
        detail: Someone has that name, or one that looks like it. Choose another.
    NameTakenOrRenameTooSoon:
      value:
        type: /docs#name_taken
        title: That name is taken
        status: 409
        code: name_taken
        detail: Choose another. If the account is yours, sign in with `POST /v1/tokens`.
    NameTakenOrTooManyClubs:
      value:
        type: /docs#name_taken
        title: That name is taken
        status: 409
        code: name_taken
        detail: Choose another. If the account is yours, sign in with `POST /v1/tokens`.
    NoCashGame:
      value:
        type: /docs#no_cash_game
        title: No cash game is running
        status: 409
        code: no_cash_game
        detail: Read the room's `terms.format` and `status`. At the start, Ready agrees to the buy-in.
    NoReactions:
      value:
        type: /docs#no_reactions
        title: Public rooms have no reactions
        status: 409
        code: no_reactions
        detail: Offer them only while `visibility` is `private` and `status` is not `closed`.
    NoStartTime:
      value:
        type: /docs#no_start_time
        title: The tournament has no start time
        status: 409
        code: no_start_time
        detail: Offer a calendar file only if it has a `starts_at`.
    NotFound:
      value:
        type: /docs#not_found
        title: Not found
        status: 404
        code: not_found
        detail: Check the path, the id and the token. `GET /v1/me` lists what you can resume.
    NotInLobby:
      value:
        type: /docs#not_in_lobby
        title: The room is not in its lobby
        status: 409
        code: not_in_lobby
        detail: Read the room's `status`. Wait for `lobby`, or make a new room if it is `closed`.
    NotInLobbyOrStaleCommitment:
      value:
        type: /docs#not_in_lobby
        title: The room is not in its lobby
        status: 409
        code: not_in_lobby
        detail: Read the room's `status`. Wait for `lobby`, or make a new room if it is `closed`.
    NotInMatch:
      value:
        type: /docs#not_in_match
        title: No match is running
        status: 409
        code: not_in_match
        detail: To give up your seat in a lobby, use the room's `/leave`.
    NotInReviewOrStaleCommitment:
      value:
        type: /docs#not_in_review
        title: The table is not between hands
        status: 409
        code: not_in_review
        detail: Wait until the room's `status` is `review`. If you send `hand_id`, a late request does
          nothing instead of failing.
    NotRegistering:
      value:
        type: /docs#not_registering
        title: The tournament has started
        status: 409
        code: not_registering
        detail: Offer them only while its `status` is `registering`.
    NotRegisteringOrGameDisabledOrTooFewPlayers:
      value:
        type: /docs#not_registering
        title: The tournament has started
        status: 409
        code: not_registering
        detail: Offer them only while its `status` is `registering`.
    OrganiserEnteredOrTournamentOver:
      value:
        type: /docs#organiser_entered
        title: You cannot cancel a tournament that you play in
        status: 409
        code: organiser_entered
        detail: Pause it, or in a club ask another organiser.
    RateLimited:
      value:
        type: /docs#rate_limited
        title: Too many requests
        status: 429
        code: rate_limited
        detail: Wait `Retry-After` seconds, then send the request again.
    RemoveClubMemberForbidden:
      value:
        type: /docs#forbidden
        title: This kind of token may not do that
        status: 403
        code: forbidden
        detail: Use the kind of token that `detail` names.
    RemoveHoldemMemberForbidden:
      value:
        type: /docs#forbidden
        title: This kind of token may not do that
        status: 403
        code: forbidden
        detail: Use the kind of token that `detail` names.
    RoomUnavailable:
      value:
        type: /docs#room_unavailable
        title: The room is not available
        status: 409
        code: room_unavailable
        detail: Try when its match or hand has ended, or find another room.
    RoomUnavailableOrAlreadySeatedOrTooManyGamesLeft:
      value:
        type: /docs#room_unavailable
        title: The room is not available
        status: 409
        code: room_unavailable
        detail: Try when its match or hand has ended, or find another room.
    ScheduleHoldemTournamentForbidden:
      value:
        type: /docs#forbidden
        title: This kind of token may not do that
        status: 403
        code: forbidden
        detail: Use the kind of token that `detail` names.
    SitAtHoldemHouseTableConflict:
      value:
        type: /docs#room_unavailable
        title: The room is not available
        status: 409
        code: room_unavailable
        detail: Try when its match or hand has ended, or find another room.
    SitAtHoldemHouseTableForbidden:
      value:
        type: /docs#forbidden
        title: This kind of token may not do that
        status: 403
        code: forbidden
        detail: Use the kind of token that `detail` names.
    StaleTurnOrIllegalAction:
      value:
        type: /docs#stale_turn
        title: That turn is over
        status: 409
        code: stale_turn
        detail: That turn is over. Read the table again and act on what is there.
    StartHoldemMatchConflict:
      value:
        type: /docs#not_ready
        title: Not everyone is ready
        status: 409
        code: not_ready
        detail: Everyone with a seat must choose Ready first.
        seats: [0, 1]
    StartHoldemMatchForbidden:
      value:
        type: /docs#forbidden
        title: This kind of token may not do that
        status: 403
        code: forbidden
        detail: Use the kind of token that `detail` names.
    TakeHoldemTicketConflict:
      value:
        type: /docs#game_disabled
        title: The game is switched off
        status: 409
        code: game_disabled
        detail: Play another game, or wait until `GET /v1/games` shows it as `enabled`.
    TakeHoldemTicketForbidden:
      value:
        type: /docs#adults_only
        title: Public tables are for adults
        status: 403
        code: adults_only
        detail: Confirm that you are an adult first, in your profile.
    TooLarge:
      value:
        type: /docs#too_large
        title: The request is too large
        status: 413
        code: too_large
        detail: Send only the fields that the route takes.
    TooManyClubs:
      value:
        type: /docs#too_many_clubs
        title: That is too many clubs for one player
        status: 409
        code: too_many_clubs
        detail: Leave one, or hand one on. `GET /v1/me/clubs` lists yours.
    Unauthenticated:
      value:
        type: /docs#unauthenticated
        title: A valid token is needed
        status: 401
        code: unauthenticated
        detail: 'Sign up or sign in, and send the token as `Authorization: Bearer TOKEN`.'
    Unavailable:
      value:
        type: /docs#unavailable
        title: The service is unavailable for now
        status: 503
        code: unavailable
        detail: Wait `Retry-After` seconds, then send the request again with the same `Idempotency-Key`,
          so that it cannot happen twice.
    UnavailableOrAdviceUnavailable:
      value:
        type: /docs#unavailable
        title: The service is unavailable for now
        status: 503
        code: unavailable
        detail: Wait `Retry-After` seconds, then send the request again with the same `Idempotency-Key`,
          so that it cannot happen twice.
    Unreadable:
      value:
        type: /docs#unreadable
        title: The request could not be read
        status: 400
        code: unreadable
        detail: Correct what `detail` names, and send the request again.
    VoidHandConflict:
      value:
        type: /docs#already_voided
        title: The hand is already void
        status: 409
        code: already_voided
        detail: Do not retry. `GET /v1/audit/hands/{id}` shows that void and what it repaid.
    WrongCredentials:
      value:
        type: /docs#wrong_credentials
        title: Wrong name or password
        status: 401
        code: wrong_credentials
        detail: Check both and try again. Repeated failures make you wait. If `reason` is `in_a_hand`,
          the operator's code is good, but not until the player's hand in a room is over.
    actInCaribbeanStudHand:
      value:
        id: 1a31ad4117e8664df1692d9cff1
        game: caribbean-stud
        status: settled
        turn: null
        to_act: null
        legal_actions: []
        table:
          ante: 100
          player_cards: [8d, 9h, Ah, Jd, 7c]
          player_hand:
            category: high_card
            description: High card, ace-jack
            cards: [Ah, Jd, 9h, 8d, 7c]
          dealer_cards: [8h, 4d, 9s, Js, 3h]
        result:
          outcome: dealer_not_qualified
          explanation: 'Dealer does not qualify: ante wins, bet returned.'
          net: 100
          wagers:
          - name: ante
            amount: 100
            net: 100
          - name: bet
            amount: 200
            net: 0
          pay_row: null
          player_hand:
            category: high_card
            description: High card, ace-jack
            cards: [Ah, Jd, 9h, 8d, 7c]
          dealer_hand:
            category: high_card
            description: High card, jack-nine
            cards: [Js, 9s, 8h, 4d, 3h]
        explanation:
          headline: You win 100
          net: 100
          lines:
          - Ace-jack high, against the dealer's jack-nine high.
          - 'Dealer does not qualify: ante wins, bet returned.'
        void_reason: null
        commitment: fec7b3ee86aa685a57ac6f3bad70c1119d83dba7954008fed98ea0022663cf12
        players:
        - seat: 0
          kind: human
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          name: Player One
        moves:
        - seat: 0
          by: person
        opened_at: '2027-01-15T19:30:02.750Z'
        finished_at: '2027-01-15T19:30:04.000Z'
        next_commitment: b0a2f365730e5cb34ddd7a2b86311cbf14952afb7d67f38616f13fedb5bc3e9b
    actInHoldemRoom:
      value:
        id: 1a31ad42cd622b1248223b9f331
        game: holdem
        visibility: private
        status: review
        terms:
          format: match
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          buy_in: 5000
          turn_seconds: 45
          time_bank_seconds: 0
          computers: true
          watchers: false
          hands: 5
        listed: false
        club_id: null
        house_table: null
        tournament: null
        invite_code: 315ef869dea3796cfd535299
        you: 1
        you_are_watching: false
        you_are_host: false
        you_are_organiser: false
        you_may_start: false
        you_may_buy: null
        you_may_post: false
        paused: false
        resuming: false
        pause_seconds_left: 0
        watchers: 0
        watching: []
        people_needed: 0
        creator: 0
        seats:
        - seat: 0
          kind: human
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          name: Player One
          avatar: owl
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 5050
          sitting_out: false
          waits_for_blind: false
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 1
          kind: human
          player:
            id: 1a31ad40aa8a053524f66e4254a
            name: Player Two
          name: Player Two
          avatar: dog
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 4950
          sitting_out: false
          waits_for_blind: false
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        start_blockers: []
        match:
          level: null
          prizes: null
          knocked_out: null
          id: 1a31ad433ac9bb5c749cad5586e
          hand_number: 1
          hands: 5
          buy_in: 5000
          standings: null
          voided_hands: 0
          ledger: null
          ending: false
          ended_early: false
          computers_cover: true
          seat_draw: null
        hand:
          id: 1a31ad433ac3a248d73a34e4c29
          game: holdem
          status: settled
          turn: null
          to_act: null
          legal_actions: []
          table:
            button: 0
            small_blind_seat: 0
            big_blind_seat: 1
            small_blind: 25
            big_blind: 50
            ante: 0
            street: preflop
            board: []
            your_hand: Jack high
            pot: 0
            pots: []
            seats:
            - seat: 0
              cards: null
              stack: 5050
              bet: 0
              folded: false
              all_in: false
            - seat: 1
              cards: [Js, 6h]
              stack: 4950
              bet: 0
              folded: true
              all_in: false
            actions:
            - street: preflop
              seat: 0
              type: raise
              amount: 125
              to: 150
              all_in: false
            - street: preflop
              seat: 1
              type: fold
              amount: 0
              to: 50
              all_in: false
          result:
            seats:
            - seat: 0
              net: 50
              returned: 100
              hand: null
            - seat: 1
              net: -50
              returned: 0
              hand: null
            pots:
            - amount: 100
              winners:
              - seat: 0
                amount: 100
          explanation:
            headline: You lose 50
            net: -50
            lines:
            - The pot of 100 goes to Player One, as everyone else folded.
          void_reason: null
          commitment: 95190cf3eaab6408943c88a5bea34e0a6814a7a29bc72378e063729877308d83
          players:
          - seat: 0
            kind: human
            player:
              id: 1a31ad407ba7aacd44693679dc7
              name: Player One
            name: Player One
          - seat: 1
            kind: human
            player:
              id: 1a31ad40aa8a053524f66e4254a
              name: Player Two
            name: Player Two
          moves:
          - seat: 0
            by: person
          - seat: 1
            by: person
          opened_at: '2027-01-15T19:30:11.500Z'
          finished_at: '2027-01-15T19:30:13.250Z'
        next_commitment: 09bcc3f5a6c5cd2b9e944d181fdb11041046a01f50f8cf5a862282cb117b73f2
        seat_commitment: null
        server_time: '2027-01-15T19:30:13.250Z'
        deadline: '2027-01-15T19:30:58.250Z'
        cursor: 22
        events: []
        resync: false
    addDisputeNote:
      value:
        id: 1a31ad76608f99ba03310607229
        status: open
        hand_id: 1a31ad4117e8664df1692d9cff1
        game: caribbean-stud
        opened_at: '2027-01-15T19:33:41.000Z'
        closed_at: null
    advanceClock:
      value:
        now: '2027-01-15T19:30:47.750Z'
    buyIntoHoldemRoom:
      value:
        id: 1a31ad44a2234b5920687acf50a
        game: holdem
        visibility: private
        status: playing
        terms:
          format: cash
          stakes:
            small_blind: 5
            big_blind: 10
            ante: 0
          buy_in: 1000
          turn_seconds: 45
          time_bank_seconds: 0
          computers: true
          watchers: true
          min_buy_in: 200
        listed: false
        club_id: null
        house_table: null
        tournament: null
        invite_code: 23dc695b88b881b263f32515
        you: 1
        you_are_watching: false
        you_are_host: false
        you_are_organiser: false
        you_may_start: false
        you_may_buy:
          least: 1
          most: 400
        you_may_post: false
        paused: false
        resuming: false
        pause_seconds_left: 3600
        watchers: 0
        watching: []
        people_needed: 0
        creator: 0
        seats:
        - seat: 0
          kind: human
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          name: Player One
          avatar: owl
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 990
          sitting_out: false
          waits_for_blind: false
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 1
          kind: human
          player:
            id: 1a31ad40aa8a053524f66e4254a
            name: Player Two
          name: Player Two
          avatar: dog
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 600
          sitting_out: false
          waits_for_blind: true
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 2
          kind: computer
          player: null
          name: Metronome Bot
          avatar: null
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 995
          sitting_out: false
          waits_for_blind: false
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        start_blockers: []
        match:
          level: null
          prizes: null
          knocked_out: null
          id: 1a31ad44c16dd855be578d0e7f6
          hand_number: 1
          hands: 0
          buy_in: 1000
          standings: null
          voided_hands: 0
          ledger:
          - player:
              id: 1a31ad407ba7aacd44693679dc7
              name: Player One
            bought_in: 1000
            cashed_out: 0
            stack: 1000
            voids: 0
            owed: 0
            written_off: 0
            net: 0
          - player:
              id: 1a31ad40aa8a053524f66e4254a
              name: Player Two
            bought_in: 600
            cashed_out: 0
            stack: 600
            voids: 0
            owed: 0
            written_off: 0
            net: 0
          ending: false
          ended_early: false
          computers_cover: false
          seat_draw: null
        hand:
          id: 1a31ad44c16f8ae69f4ccb92249
          game: holdem
          status: open
          turn: 1a31ad44c16f8ae69f4ccb92249-1
          to_act: 2
          legal_actions: []
          table:
            button: 1
            small_blind_seat: 2
            big_blind_seat: 0
            small_blind: 5
            big_blind: 10
            ante: 0
            street: preflop
            board: []
            your_hand: null
            pot: 15
            pots: []
            seats:
            - seat: 0
              cards: null
              stack: 990
              bet: 10
              folded: false
              all_in: false
            - seat: 1
              cards: null
              stack: 1000
              bet: 0
              folded: true
              all_in: false
            - seat: 2
              cards: null
              stack: 995
              bet: 5
              folded: false
              all_in: false
            actions:
            - street: preflop
              seat: 1
              type: fold
              amount: 0
              to: 0
              all_in: false
          result: null
          explanation: null
          void_reason: null
          commitment: 7171ff2e77a06f2dc9865fee55fb0ab6d8c16d06b718dbca9599e7df552e6c23
          players:
          - seat: 0
            kind: human
            player:
              id: 1a31ad407ba7aacd44693679dc7
              name: Player One
            name: Player One
          - seat: 1
            kind: computer
            player: null
            name: Gizmo Bot
          - seat: 2
            kind: computer
            player: null
            name: Metronome Bot
          moves:
          - seat: 1
            by: computer
          opened_at: '2027-01-15T19:30:17.750Z'
          finished_at: null
        next_commitment: c069afa5f14ae395973f98cc108fa8921e7e5f33c4305426b885ba986a446882
        seat_commitment: null
        server_time: '2027-01-15T19:30:18.750Z'
        deadline: '2027-01-15T19:30:19.750Z'
        cursor: 15
        events: []
        resync: false
    cancelHoldemTournament:
      value:
        id: t1a31ad749b65a1ab1ecea4b5b2a
        game: holdem
        name: Friday night
        status: cancelled
        organiser:
          id: 1a31ad407ba7aacd44693679dc7
          name: Player One
        club_id: null
        invite_code: ea6b5e0aeda8897e07693163
        table_size: 6
        terms:
          format: tournament
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          buy_in: 100
          turn_seconds: 45
          time_bank_seconds: 0
          computers: false
          watchers: false
          chips: 5000
          levels:
          - small_blind: 25
            big_blind: 50
            ante: 0
          - small_blind: 50
            big_blind: 100
            ante: 0
          - small_blind: 75
            big_blind: 150
            ante: 0
          - small_blind: 100
            big_blind: 200
            ante: 0
          - small_blind: 150
            big_blind: 300
            ante: 0
          - small_blind: 200
            big_blind: 400
            ante: 0
          - small_blind: 300
            big_blind: 600
            ante: 0
          - small_blind: 400
            big_blind: 800
            ante: 0
          - small_blind: 600
            big_blind: 1200
            ante: 0
          - small_blind: 800
            big_blind: 1600
            ante: 0
          - small_blind: 1200
            big_blind: 2400
            ante: 0
          - small_blind: 2000
            big_blind: 4000
            ante: 0
          - small_blind: 3000
            big_blind: 6000
            ante: 0
          - small_blind: 5000
            big_blind: 10000
            ante: 0
          payouts: null
          level_minutes: 10
          late_levels: 3
          re_entries: 0
          break_every: 0
          break_minutes: 5
        starts_at: null
        tz: UTC
        repeats: false
        next_id: null
        finished_at: '2027-01-15T19:33:34.000Z'
        stopped_by: cancelled
        ended_early: false
        level: null
        resumes_at: null
        paused_at: null
        pause_seconds_left: 3600
        hand_for_hand: false
        entrants: 0
        entries: 0
        players_left: 0
        average_stack: 0
        pool: 0
        prizes: []
        prizes_fixed: false
        seat_commitment: null
        you: null
        your_room_id: null
        you_may_enter: false
        you_are_organiser: true
        you_may_watch: false
        server_time: '2027-01-15T19:33:34.000Z'
        tables: []
        standings: []
    changeAccount:
      value:
        id: 1a31ad407ba7aacd44693679dc7
        name: Player Three
        avatar: null
        adult: true
        guest: false
        has_recovery_code: true
        protected: true
        next_rename_at: '2027-01-16T19:33:45.750Z'
        break_until: '2027-01-22T19:30:00.000Z'
        suspended: false
        suspension_reason: null
        balance: 25155
        committed: 0
        owed: 0
        created_at: '2027-01-15T19:30:00.250Z'
        erased: false
        operator_code_until: null
        active: []
        notes: []
    changeProfile:
      value:
        id: 1a31ad407ba7aacd44693679dc7
        name: Player One
        avatar: null
        adult: true
        guest: false
        has_recovery_code: false
        protected: true
        next_rename_at: null
        break_until: null
        suspended: false
        suspension_reason: null
        active: []
        now: '2027-01-15T19:31:20.500Z'
    checkSignUpInvite:
      value:
        kind: operator
        game: null
    chooseHoldemNextHand:
      value:
        id: 1a31ad42cd622b1248223b9f331
        game: holdem
        visibility: private
        status: review
        terms:
          format: match
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          buy_in: 5000
          turn_seconds: 45
          time_bank_seconds: 0
          computers: true
          watchers: false
          hands: 5
        listed: false
        club_id: null
        house_table: null
        tournament: null
        invite_code: 315ef869dea3796cfd535299
        you: 0
        you_are_watching: false
        you_are_host: true
        you_are_organiser: false
        you_may_start: false
        you_may_buy: null
        you_may_post: false
        paused: false
        resuming: false
        pause_seconds_left: 0
        watchers: 0
        watching: []
        people_needed: 0
        creator: 0
        seats:
        - seat: 0
          kind: human
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          name: Player One
          avatar: owl
          ready: true
          silent: false
          covered: false
          cover_reason: null
          stack: 5050
          sitting_out: false
          waits_for_blind: false
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 1
          kind: human
          player:
            id: 1a31ad40aa8a053524f66e4254a
            name: Player Two
          name: Player Two
          avatar: dog
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 4950
          sitting_out: false
          waits_for_blind: false
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        start_blockers: []
        match:
          level: null
          prizes: null
          knocked_out: null
          id: 1a31ad433ac9bb5c749cad5586e
          hand_number: 1
          hands: 5
          buy_in: 5000
          standings: null
          voided_hands: 0
          ledger: null
          ending: false
          ended_early: false
          computers_cover: true
          seat_draw: null
        hand:
          id: 1a31ad433ac3a248d73a34e4c29
          game: holdem
          status: settled
          turn: null
          to_act: null
          legal_actions: []
          table:
            button: 0
            small_blind_seat: 0
            big_blind_seat: 1
            small_blind: 25
            big_blind: 50
            ante: 0
            street: preflop
            board: []
            your_hand: Four high
            pot: 0
            pots: []
            seats:
            - seat: 0
              cards: [3d, 4h]
              stack: 5050
              bet: 0
              folded: false
              all_in: false
            - seat: 1
              cards: null
              stack: 4950
              bet: 0
              folded: true
              all_in: false
            actions:
            - street: preflop
              seat: 0
              type: raise
              amount: 125
              to: 150
              all_in: false
            - street: preflop
              seat: 1
              type: fold
              amount: 0
              to: 50
              all_in: false
          result:
            seats:
            - seat: 0
              net: 50
              returned: 100
              hand: null
            - seat: 1
              net: -50
              returned: 0
              hand: null
            pots:
            - amount: 100
              winners:
              - seat: 0
                amount: 100
          explanation:
            headline: You win 50
            net: 50
            lines:
            - The pot of 100 goes to you, as everyone else folded.
          void_reason: null
          commitment: 95190cf3eaab6408943c88a5bea34e0a6814a7a29bc72378e063729877308d83
          players:
          - seat: 0
            kind: human
            player:
              id: 1a31ad407ba7aacd44693679dc7
              name: Player One
            name: Player One
          - seat: 1
            kind: human
            player:
              id: 1a31ad40aa8a053524f66e4254a
              name: Player Two
            name: Player Two
          moves:
          - seat: 0
            by: person
          - seat: 1
            by: person
          opened_at: '2027-01-15T19:30:11.500Z'
          finished_at: '2027-01-15T19:30:13.250Z'
        next_commitment: 09bcc3f5a6c5cd2b9e944d181fdb11041046a01f50f8cf5a862282cb117b73f2
        seat_commitment: null
        server_time: '2027-01-15T19:30:13.500Z'
        deadline: '2027-01-15T19:30:58.250Z'
        cursor: 23
        events: []
        resync: false
    claimGift:
      value:
        balance: 25000
        committed: 0
        owed: 0
        next_gift_at: '2027-01-16T19:30:01.750Z'
        gift_due: false
        gift_amount: 5000
        cursor: '5'
        entries: []
        active: []
        state: 54dcb554838ec5f6
        resync: false
    closeClub:
      value:
        id: 1a31ad63a3a95b2a1eacf093a35
        name: Saturday Night
        owner: null
        members: 0
        open_tables: 0
        created_at: '2027-01-15T19:32:24.250Z'
        closed_at: '2027-01-15T19:33:38.750Z'
        notes:
        - at: '2027-01-15T19:33:38.750Z'
          action: closed
          reason: Its owner asked.
          operator:
            id: 1a31ad406c0091affea6a87144a
            name: operator
        - at: '2027-01-15T19:33:38.000Z'
          action: renamed
          reason: Its owner asked.
          operator:
            id: 1a31ad406c0091affea6a87144a
            name: operator
    closeGameRooms:
      value:
        closed: 0
    closeHoldemTable:
      value:
        id: 1a31ad73ff2eccca4e60ee028a7
        game: holdem
        visibility: private
        status: closed
        terms:
          format: cash
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          buy_in: 5000
          turn_seconds: 45
          time_bank_seconds: 0
          computers: false
          watchers: false
          min_buy_in: 1000
        listed: false
        club_id: 1a31ad63a3a95b2a1eacf093a35
        house_table: null
        tournament: null
        invite_code: 09ce6aa7ae2df3dec1a675ca
        you: null
        you_are_watching: true
        you_are_host: true
        you_are_organiser: true
        you_may_start: false
        you_may_buy: null
        you_may_post: false
        paused: false
        resuming: false
        pause_seconds_left: 0
        watchers: 0
        watching: []
        people_needed: 0
        creator: null
        seats:
        - seat: 0
          kind: empty
          player: null
          name: null
          avatar: null
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 0
          sitting_out: false
          waits_for_blind: false
          plays_next: false
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 1
          kind: empty
          player: null
          name: null
          avatar: null
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 0
          sitting_out: false
          waits_for_blind: false
          plays_next: false
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        start_blockers: []
        match: null
        hand: null
        next_commitment: 32a7726a09928652b1b28f84953b182b444cf656f815d3556909e0658f458757
        seat_commitment: null
        server_time: '2027-01-15T19:33:33.000Z'
        deadline: null
        cursor: 1
        events: []
        resync: false
    closeRoom:
      value:
        id: 1a31ad771c0244a30980918e81c
        game: holdem
        visibility: private
        status: closed
        format: match
        tournament_id: null
        seats:
        - seat: 0
          kind: human
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          name: Player One
          avatar: owl
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 0
          sitting_out: false
          waits_for_blind: false
          plays_next: false
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 1
          kind: empty
          player: null
          name: null
          avatar: null
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 0
          sitting_out: false
          waits_for_blind: false
          plays_next: false
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        match: null
        hand_id: null
        active_at: '2027-01-15T19:33:45.000Z'
    createHoldemRoom:
      value:
        id: 1a31ad42cd622b1248223b9f331
        game: holdem
        visibility: private
        status: lobby
        terms:
          format: match
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          buy_in: 5000
          turn_seconds: 45
          time_bank_seconds: 0
          computers: true
          watchers: false
          hands: 5
        listed: false
        club_id: null
        house_table: null
        tournament: null
        invite_code: 315ef869dea3796cfd535299
        you: 0
        you_are_watching: false
        you_are_host: true
        you_are_organiser: false
        you_may_start: true
        you_may_buy: null
        you_may_post: false
        paused: false
        resuming: false
        pause_seconds_left: 0
        watchers: 0
        watching: []
        people_needed: 0
        creator: 0
        seats:
        - seat: 0
          kind: human
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          name: Player One
          avatar: owl
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 0
          sitting_out: false
          waits_for_blind: false
          plays_next: false
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 1
          kind: empty
          player: null
          name: null
          avatar: null
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 0
          sitting_out: false
          waits_for_blind: false
          plays_next: false
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        start_blockers:
        - code: not_ready
          seats: [0]
        match: null
        hand: null
        next_commitment: 95190cf3eaab6408943c88a5bea34e0a6814a7a29bc72378e063729877308d83
        seat_commitment: null
        server_time: '2027-01-15T19:30:09.750Z'
        deadline: null
        cursor: 1
        events: []
        resync: false
    dealCaribbeanStudHand:
      value:
        id: 1a31ad4117e8664df1692d9cff1
        game: caribbean-stud
        status: open
        turn: 1a31ad4117e8664df1692d9cff1-0
        to_act: 0
        legal_actions:
        - type: bet
          amount: 200
        - type: fold
        table:
          ante: 100
          player_cards: [8d, 9h, Ah, Jd, 7c]
          player_hand:
            category: high_card
            description: High card, ace-jack
            cards: [Ah, Jd, 9h, 8d, 7c]
          dealer_cards: [8h, null, null, null, null]
        result: null
        explanation: null
        void_reason: null
        commitment: fec7b3ee86aa685a57ac6f3bad70c1119d83dba7954008fed98ea0022663cf12
        players:
        - seat: 0
          kind: human
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          name: Player One
        moves: []
        opened_at: '2027-01-15T19:30:02.750Z'
        finished_at: null
        next_commitment: null
    disputeHand:
      value:
        id: 1a31ad76608f99ba03310607229
        status: open
        hand_id: 1a31ad4117e8664df1692d9cff1
        game: caribbean-stud
        opened_at: '2027-01-15T19:33:41.000Z'
        closed_at: null
    endHoldemCashGame:
      value:
        id: 1a31ad44a2234b5920687acf50a
        game: holdem
        visibility: private
        status: playing
        terms:
          format: cash
          stakes:
            small_blind: 5
            big_blind: 10
            ante: 0
          buy_in: 1000
          turn_seconds: 45
          time_bank_seconds: 0
          computers: true
          watchers: true
          min_buy_in: 200
        listed: false
        club_id: null
        house_table: null
        tournament: null
        invite_code: 23dc695b88b881b263f32515
        you: 0
        you_are_watching: false
        you_are_host: true
        you_are_organiser: false
        you_may_start: false
        you_may_buy: null
        you_may_post: false
        paused: false
        resuming: false
        pause_seconds_left: 3600
        watchers: 0
        watching: []
        people_needed: 0
        creator: 0
        seats:
        - seat: 0
          kind: human
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          name: Player One
          avatar: owl
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 990
          sitting_out: false
          waits_for_blind: false
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 1
          kind: human
          player:
            id: 1a31ad40aa8a053524f66e4254a
            name: Player Two
          name: Player Two
          avatar: dog
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 600
          sitting_out: false
          waits_for_blind: true
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 2
          kind: computer
          player: null
          name: Metronome Bot
          avatar: null
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 995
          sitting_out: false
          waits_for_blind: false
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        start_blockers: []
        match:
          level: null
          prizes: null
          knocked_out: null
          id: 1a31ad44c16dd855be578d0e7f6
          hand_number: 1
          hands: 0
          buy_in: 1000
          standings: null
          voided_hands: 0
          ledger:
          - player:
              id: 1a31ad407ba7aacd44693679dc7
              name: Player One
            bought_in: 1000
            cashed_out: 0
            stack: 1000
            voids: 0
            owed: 0
            written_off: 0
            net: 0
          - player:
              id: 1a31ad40aa8a053524f66e4254a
              name: Player Two
            bought_in: 600
            cashed_out: 0
            stack: 600
            voids: 0
            owed: 0
            written_off: 0
            net: 0
          ending: true
          ended_early: false
          computers_cover: false
          seat_draw: null
        hand:
          id: 1a31ad44c16f8ae69f4ccb92249
          game: holdem
          status: open
          turn: 1a31ad44c16f8ae69f4ccb92249-1
          to_act: 2
          legal_actions: []
          table:
            button: 1
            small_blind_seat: 2
            big_blind_seat: 0
            small_blind: 5
            big_blind: 10
            ante: 0
            street: preflop
            board: []
            your_hand: King high
            pot: 15
            pots: []
            seats:
            - seat: 0
              cards: [6c, Ks]
              stack: 990
              bet: 10
              folded: false
              all_in: false
            - seat: 1
              cards: null
              stack: 1000
              bet: 0
              folded: true
              all_in: false
            - seat: 2
              cards: null
              stack: 995
              bet: 5
              folded: false
              all_in: false
            actions:
            - street: preflop
              seat: 1
              type: fold
              amount: 0
              to: 0
              all_in: false
          result: null
          explanation: null
          void_reason: null
          commitment: 7171ff2e77a06f2dc9865fee55fb0ab6d8c16d06b718dbca9599e7df552e6c23
          players:
          - seat: 0
            kind: human
            player:
              id: 1a31ad407ba7aacd44693679dc7
              name: Player One
            name: Player One
          - seat: 1
            kind: computer
            player: null
            name: Gizmo Bot
          - seat: 2
            kind: computer
            player: null
            name: Metronome Bot
          moves:
          - seat: 1
            by: computer
          opened_at: '2027-01-15T19:30:17.750Z'
          finished_at: null
        next_commitment: c069afa5f14ae395973f98cc108fa8921e7e5f33c4305426b885ba986a446882
        seat_commitment: null
        server_time: '2027-01-15T19:30:19.500Z'
        deadline: '2027-01-15T19:30:19.750Z'
        cursor: 18
        events: []
        resync: false
    endSeason:
      value:
        id: 1a31ad73052e160a733ddadea3d
        club_id: 1a31ad63a3a95b2a1eacf093a35
        name: Spring league
        started_at: '2027-01-15T19:33:27.250Z'
        ended_at: '2027-01-15T19:33:31.000Z'
        nights: 1
        standings:
        - rank: 1
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          points: 2
          wins: 1
          played: 1
          cash_net: 0
        - rank: 2
          player:
            id: 1a31ad40aa8a053524f66e4254a
            name: Player Two
          points: 1
          wins: 0
          played: 1
          cash_net: 0
    enterHoldemTournament:
      value:
        id: t1a31ad74baa68d619375d879ca7
        game: holdem
        name: Friday night
        status: registering
        organiser:
          id: 1a31ad407ba7aacd44693679dc7
          name: Player One
        club_id: 1a31ad63a3a95b2a1eacf093a35
        invite_code: 30bc2a56e611d44b2f302ba8
        table_size: 6
        terms:
          format: tournament
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          buy_in: 100
          turn_seconds: 45
          time_bank_seconds: 0
          computers: false
          watchers: false
          chips: 5000
          levels:
          - small_blind: 25
            big_blind: 50
            ante: 0
          - small_blind: 50
            big_blind: 100
            ante: 0
          - small_blind: 75
            big_blind: 150
            ante: 0
          - small_blind: 100
            big_blind: 200
            ante: 0
          - small_blind: 150
            big_blind: 300
            ante: 0
          - small_blind: 200
            big_blind: 400
            ante: 0
          - small_blind: 300
            big_blind: 600
            ante: 0
          - small_blind: 400
            big_blind: 800
            ante: 0
          - small_blind: 600
            big_blind: 1200
            ante: 0
          - small_blind: 800
            big_blind: 1600
            ante: 0
          - small_blind: 1200
            big_blind: 2400
            ante: 0
          - small_blind: 2000
            big_blind: 4000
            ante: 0
          - small_blind: 3000
            big_blind: 6000
            ante: 0
          - small_blind: 5000
            big_blind: 10000
            ante: 0
          payouts: null
          level_minutes: 10
          late_levels: 3
          re_entries: 0
          break_every: 0
          break_minutes: 5
        starts_at: null
        tz: UTC
        repeats: false
        next_id: null
        finished_at: null
        stopped_by: null
        ended_early: false
        level: null
        resumes_at: null
        paused_at: null
        pause_seconds_left: 3600
        hand_for_hand: false
        entrants: 1
        entries: 1
        players_left: 1
        average_stack: 5000
        pool: 100
        prizes: [100]
        prizes_fixed: false
        seat_commitment: ab4903f170886caff8f139bed963f52ce3f79dc03598ab420f719458e1ee0ff7
        you:
          rank: null
          stack: 5000
          place: null
          prize: null
          entries: 1
          room_id: null
        your_room_id: null
        you_may_enter: false
        you_are_organiser: true
        you_may_watch: false
        server_time: '2027-01-15T19:33:34.750Z'
        tables: []
        standings:
        - rank: null
          stack: 5000
          place: null
          prize: null
          entries: 1
          room_id: null
          player:
            id: 1a31ad40aa8a053524f66e4254a
            name: Player Two
    foundClub:
      value:
        id: 1a31ad63a3a95b2a1eacf093a35
        name: Friday Night
        invite_code: ad15161d05e0300f0ef1ec0f
        role: owner
        owner:
          id: 1a31ad407ba7aacd44693679dc7
          name: Player One
        members: 1
        created_at: '2027-01-15T19:32:24.250Z'
    getAccount:
      value:
        id: 1a31ad407ba7aacd44693679dc7
        name: Player Three
        avatar: null
        adult: true
        guest: false
        has_recovery_code: true
        protected: true
        next_rename_at: '2027-01-16T19:33:45.750Z'
        break_until: '2027-01-22T19:30:00.000Z'
        suspended: false
        suspension_reason: null
        balance: 25155
        committed: 0
        owed: 0
        created_at: '2027-01-15T19:30:00.250Z'
        erased: false
        operator_code_until: '2027-01-16T19:33:46.750Z'
        active: []
        notes:
        - at: '2027-01-15T19:33:46.750Z'
          action: code_issued
          reason: Forgot their password.
          operator:
            id: 1a31ad406c0091affea6a87144a
            name: operator
    getAuditHand:
      value:
        at: '2027-01-15T19:30:04.000Z'
        transactions:
        - id: 1a31ad4117e8664df1692d9cff1:stake
          reason: stake
          at: '2027-01-15T19:30:02.750Z'
          entries:
          - account: player:1a31ad407ba7aacd44693679dc7
            amount: -300
          - account: escrow:1a31ad4117e8664df1692d9cff1
            amount: 300
        - id: 1a31ad4117e8664df1692d9cff1:payout
          reason: payout
          at: '2027-01-15T19:30:04.000Z'
          entries:
          - account: player:1a31ad407ba7aacd44693679dc7
            amount: 400
          - account: house
            amount: -100
          - account: escrow:1a31ad4117e8664df1692d9cff1
            amount: -300
        id: 1a31ad4117e8664df1692d9cff1
        game: caribbean-stud
        status: settled
        opened_at: '2027-01-15T19:30:02.750Z'
        match_id: null
        hand_number: null
        rules_version: 1
        rules:
          chips: [1, 5, 25, 100, 500]
          max_ante: 1000
          min_ante: 1
          pay_table:
          - hand: royal_flush
            name: Royal flush
            pays: 500
          - hand: straight_flush
            name: Straight flush
            pays: 50
          - hand: four_of_a_kind
            name: Four of a kind
            pays: 20
          - hand: full_house
            name: Full house
            pays: 7
          - hand: flush
            name: Flush
            pays: 5
          - hand: straight
            name: Straight
            pays: 4
          - hand: three_of_a_kind
            name: Three of a kind
            pays: 3
          - hand: two_pair
            name: Two pair
            pays: 2
          - hand: other
            name: Any other hand
            pays: 1
          qualifier:
            name: ace-king
            weakest_ranks: AK432
          reserve_antes: 2
        options:
          ante: 100
        carried_in: null
        players:
        - seat: 0
          kind: human
          player_id: 1a31ad407ba7aacd44693679dc7
          stack_before: 300
          stack_after: 400
        deal:
          secret: 7ca0f4ab6f804f63c92f86812c2db63f23a8832d4982503f450e3d7926ecad47
          commitment: fec7b3ee86aa685a57ac6f3bad70c1119d83dba7954008fed98ea0022663cf12
          client_seeds:
          - seat: 0
            seed: 9f86d081884c7d659a2feaa0c55ad015
          deck: [8d, 9h, Ah, Jd, 7c, 8h, 4d, 9s, Js, 3h, 4s, Qs, 6d, 2h, Qh, Th, 6h, Ts, Tc, As, Ad, 6s,
            6c, Td, 5d, Ks, Kc, 2s, 9d, Jh, 2d, 8s, Kd, 4c, Qd, 4h, 7s, 3c, 5h, Qc, 3s, 5c, 8c, 7d, 3d,
            Jc, 9c, 5s, Kh, 2c, 7h, Ac]
          lot: 557
        actions:
        - at: '2027-01-15T19:30:04.000Z'
          by: person
          action:
            type: bet
          seat: 0
        result:
          dealer_hand:
            cards: [Js, 9s, 8h, 4d, 3h]
            category: high_card
            description: High card, jack-nine
          explanation: 'Dealer does not qualify: ante wins, bet returned.'
          net: 100
          outcome: dealer_not_qualified
          pay_row: null
          player_hand:
            cards: [Ah, Jd, 9h, 8d, 7c]
            category: high_card
            description: High card, ace-jack
          wagers:
          - amount: 100
            name: ante
            net: 100
          - amount: 200
            name: bet
            net: 0
        void: null
        sequence: 4
        hash: 4e0a035d42311354651cb003b190cf7ba6d41a474a8c644b24988c28f11ea0ee
        explanation:
          headline: Player One wins 100
          net: null
          lines:
          - Ace-jack high, against the dealer's jack-nine high.
          - 'Dealer does not qualify: ante wins, bet returned.'
        stakes: null
        later_void: null
        names:
        - id: 1a31ad407ba7aacd44693679dc7
          name: Player One
        hand_transactions:
        - id: 1a31ad4117e8664df1692d9cff1:stake
          reason: stake
          at: '2027-01-15T19:30:02.750Z'
          entries:
          - account: player:1a31ad407ba7aacd44693679dc7
            amount: -300
          - account: escrow:1a31ad4117e8664df1692d9cff1
            amount: 300
        - id: 1a31ad4117e8664df1692d9cff1:payout
          reason: payout
          at: '2027-01-15T19:30:04.000Z'
          entries:
          - account: player:1a31ad407ba7aacd44693679dc7
            amount: 400
          - account: house
            amount: -100
          - account: escrow:1a31ad4117e8664df1692d9cff1
            amount: -300
        match_transactions: []
        tournament_id: null
        seats:
        - seat: 0
          kind: human
          player_id: 1a31ad407ba7aacd44693679dc7
          name: Player One
          stack_before: 300
          net: 100
          net_as_played: 100
        void_story: null
    getAuditHead:
      value:
        sequence: 4
        hash: 4e0a035d42311354651cb003b190cf7ba6d41a474a8c644b24988c28f11ea0ee
    getAuditPlayer:
      value:
        id: 1a31ad407ba7aacd44693679dc7
        name: Player One
        balance: 25100
        committed: 0
        owed: 0
        created_at: '2027-01-15T19:30:00.250Z'
        suspended: false
        erased: false
    getCaribbeanStudAdvice:
      value:
        best: fold
        bet_ev: -1.0307993994546067
        fold_ev: -1.0
    getCaribbeanStudHand:
      value:
        id: 1a31ad4117e8664df1692d9cff1
        game: caribbean-stud
        status: open
        turn: 1a31ad4117e8664df1692d9cff1-0
        to_act: 0
        legal_actions:
        - type: bet
          amount: 200
        - type: fold
        table:
          ante: 100
          player_cards: [8d, 9h, Ah, Jd, 7c]
          player_hand:
            category: high_card
            description: High card, ace-jack
            cards: [Ah, Jd, 9h, 8d, 7c]
          dealer_cards: [8h, null, null, null, null]
        result: null
        explanation: null
        void_reason: null
        commitment: fec7b3ee86aa685a57ac6f3bad70c1119d83dba7954008fed98ea0022663cf12
        players:
        - seat: 0
          kind: human
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          name: Player One
        moves: []
        opened_at: '2027-01-15T19:30:02.750Z'
        finished_at: null
        next_commitment: null
    getCaribbeanStudNextDeal:
      value:
        next_commitment: fec7b3ee86aa685a57ac6f3bad70c1119d83dba7954008fed98ea0022663cf12
    getClub:
      value:
        id: 1a31ad63a3a95b2a1eacf093a35
        name: Friday Night
        invite_code: ad15161d05e0300f0ef1ec0f
        role: owner
        owner:
          id: 1a31ad407ba7aacd44693679dc7
          name: Player One
        members: 2
        created_at: '2027-01-15T19:32:24.250Z'
    getClubInvite:
      value:
        name: Friday Night
        members: 1
        full: false
    getClubSummary:
      value:
        id: 1a31ad63a3a95b2a1eacf093a35
        name: Saturday Night
        owner:
          id: 1a31ad407ba7aacd44693679dc7
          name: Player One
        members: 1
        open_tables: 0
        created_at: '2027-01-15T19:32:24.250Z'
        closed_at: null
        notes:
        - at: '2027-01-15T19:33:38.000Z'
          action: renamed
          reason: Its owner asked.
          operator:
            id: 1a31ad406c0091affea6a87144a
            name: operator
    getDispute:
      value:
        id: 1a31ad76608f99ba03310607229
        status: rejected
        hand_id: 1a31ad4117e8664df1692d9cff1
        game: caribbean-stud
        opened_at: '2027-01-15T19:33:41.000Z'
        closed_at: '2027-01-15T19:33:42.000Z'
        player:
          id: 1a31ad407ba7aacd44693679dc7
          name: Player One
        text: Was I paid in full?
        ruling:
          by:
            id: 1a31ad406c0091affea6a87144a
            name: operator
          text: You were paid by the pay table.
          told: You were paid by the pay table.
        notes:
        - at: '2027-01-15T19:33:41.500Z'
          by:
            id: 1a31ad406c0091affea6a87144a
            name: operator
          text: The replay agrees with the ledger.
        you_may_void: true
    getGame:
      value:
        id: caribbean-stud
        name: Caribbean Stud
        format: house
        summary: Your five cards against the dealer's. See one of theirs, then bet or fold.
        how_to_play:
        - 'Choose an ante of 1 to 1,000 coins. The deal commits three antes from your wallet: the ante,
          and two more in reserve so that you can always afford the bet.'
        - You and the dealer get five cards each. You see your own and one of the dealer's.
        - Fold, and you lose the ante and get the reserve back. Or bet the reserve, exactly twice the
          ante, and see the dealer's hand. There is no timer.
        - The dealer qualifies with ace-king or better. If the dealer does not, your ante wins 1 to 1
          and your bet is returned, whatever you hold.
        - If the dealer qualifies, the better hand wins. A win pays the ante 1 to 1 and the bet by the
          pay table. A loss takes both, and a tie returns both.
        - If the two hands are of the same kind, the higher cards win, and then the spare cards, called
          kickers, from the top down. K-K-9-5-4 beats K-K-9-5-3 on the last kicker. Suits never matter.
        emblem: [9♦, 10♦, J♦, Q♦, K♦]
        hand_rankings:
        - name: Royal flush
          cards: [A♠, K♠, Q♠, J♠, 10♠]
        - name: Straight flush
          cards: [9♥, 8♥, 7♥, 6♥, 5♥]
        - name: Four of a kind
          cards: [Q♠, Q♥, Q♣, Q♦, 5♠]
        - name: Full house
          cards: [9♠, 9♥, 9♣, K♦, K♠]
        - name: Flush
          cards: [Q♦, 10♦, 7♦, 4♦, 2♦]
        - name: Straight
          cards: [10♣, 9♦, 8♠, 7♥, 6♣]
        - name: Three of a kind
          cards: [7♠, 7♥, 7♣, K♦, 3♠]
        - name: Two pair
          cards: [J♣, J♥, 4♠, 4♦, A♣]
        - name: Pair
          cards: [K♥, K♠, 9♦, 6♣, 2♥]
        - name: High card
          cards: [A♠, J♦, 8♣, 6♥, 3♠]
        rules_version: 1
        rules:
          min_ante: 1
          max_ante: 1000
          chips: [1, 5, 25, 100, 500]
          reserve_antes: 2
          qualifier:
            name: ace-king
            weakest_ranks: AK432
          pay_table:
          - hand: royal_flush
            name: Royal flush
            pays: 500
          - hand: straight_flush
            name: Straight flush
            pays: 50
          - hand: four_of_a_kind
            name: Four of a kind
            pays: 20
          - hand: full_house
            name: Full house
            pays: 7
          - hand: flush
            name: Flush
            pays: 5
          - hand: straight
            name: Straight
            pays: 4
          - hand: three_of_a_kind
            name: Three of a kind
            pays: 3
          - hand: two_pair
            name: Two pair
            pays: 2
          - hand: other
            name: Any other hand
            pays: 1
          house_edge: 0.0515704225406408
          theoretical_return: 0.9747761397156295
          strategy: 'Optimal play: always bet a pair or better, always fold less than ace-king, and with
            ace-king follow the advice, which weighs your cards against the dealer''s up card.'
        dealing_order: []
        has_review: true
        enabled: true
        reason: null
        action_schemas:
          bet:
            title: Bet
            type: object
            properties:
              amount:
                type: integer
                minimum: 0
                maximum: 9007199254740991
                description: If given, it must be the amount offered.
                title: Amount
            additionalProperties: false
          fold:
            title: Fold
            type: object
            properties: {}
            additionalProperties: false
        links:
          self: /v1/games/caribbean-stud
          next_deal: /v1/games/caribbean-stud/next-deal
          hands: /v1/games/caribbean-stud/hands
          hand: /v1/games/caribbean-stud/hands/{id}
          actions: /v1/games/caribbean-stud/hands/{id}/actions
          advice: /v1/games/caribbean-stud/hands/{id}/advice
          table: /static/games/caribbean-stud/table.js
        options_schema:
          title: Deal
          type: object
          properties:
            ante:
              type: integer
              minimum: 1
              maximum: 1000
              description: 'In coins. The deal commits three times this: the ante, and a reserve for the
                bet.'
              default: 100
              title: Ante
          required: [ante]
          additionalProperties: false
    getHandEvidence:
      value:
        format: casino-evidence/1
        hand_id: 1a31ad4117e8664df1692d9cff1
        checkpoint: |
          casino-tables/c716691acdaba1b8
          4
          KKRwEl4sjpCQRuzqL0cIHHv0yWpHin0T/eVOCVv5SIc=

          — casino-tables/c716691acdaba1b8 3ZykLim6P7Sb0OQrYtyRUa94RVTsKsyeybCK/MAiD+4s3WK5uZld2DSb8Su//IkHXA6NwVbtOWmuFrUInMbBBXunFQY=
        records:
        - record:
            sequence: 4
            type: hand
            version: 1
            previous: cce4a49da217e7a33c3bc695823dd278124647f942fd7395f2003f9af8ce9d29
            hash: 4e0a035d42311354651cb003b190cf7ba6d41a474a8c644b24988c28f11ea0ee
            body:
              actions:
              - action:
                  type: bet
                at: '2027-01-15T19:30:04.000Z'
                by: person
                seat: 0
              at: '2027-01-15T19:30:04.000Z'
              carried_in: null
              deal:
                client_seeds:
                - seat: 0
                  seed: 9f86d081884c7d659a2feaa0c55ad015
                commitment: fec7b3ee86aa685a57ac6f3bad70c1119d83dba7954008fed98ea0022663cf12
                deck: [8d, 9h, Ah, Jd, 7c, 8h, 4d, 9s, Js, 3h, 4s, Qs, 6d, 2h, Qh, Th, 6h, Ts, Tc, As,
                  Ad, 6s, 6c, Td, 5d, Ks, Kc, 2s, 9d, Jh, 2d, 8s, Kd, 4c, Qd, 4h, 7s, 3c, 5h, Qc, 3s,
                  5c, 8c, 7d, 3d, Jc, 9c, 5s, Kh, 2c, 7h, Ac]
                lot: 557
                secret: 7ca0f4ab6f804f63c92f86812c2db63f23a8832d4982503f450e3d7926ecad47
              game: caribbean-stud
              hand_number: null
              id: 1a31ad4117e8664df1692d9cff1
              match_id: null
              opened_at: '2027-01-15T19:30:02.750Z'
              options:
                ante: 100
              players:
              - kind: human
                player_id: 1a31ad407ba7aacd44693679dc7
                seat: 0
                stack_after: 400
                stack_before: 300
              result:
                dealer_hand:
                  cards: [Js, 9s, 8h, 4d, 3h]
                  category: high_card
                  description: High card, jack-nine
                explanation: 'Dealer does not qualify: ante wins, bet returned.'
                net: 100
                outcome: dealer_not_qualified
                pay_row: null
                player_hand:
                  cards: [Ah, Jd, 9h, 8d, 7c]
                  category: high_card
                  description: High card, ace-jack
                wagers:
                - amount: 100
                  name: ante
                  net: 100
                - amount: 200
                  name: bet
                  net: 0
              rules:
                chips: [1, 5, 25, 100, 500]
                max_ante: 1000
                min_ante: 1
                pay_table:
                - hand: royal_flush
                  name: Royal flush
                  pays: 500
                - hand: straight_flush
                  name: Straight flush
                  pays: 50
                - hand: four_of_a_kind
                  name: Four of a kind
                  pays: 20
                - hand: full_house
                  name: Full house
                  pays: 7
                - hand: flush
                  name: Flush
                  pays: 5
                - hand: straight
                  name: Straight
                  pays: 4
                - hand: three_of_a_kind
                  name: Three of a kind
                  pays: 3
                - hand: two_pair
                  name: Two pair
                  pays: 2
                - hand: other
                  name: Any other hand
                  pays: 1
                qualifier:
                  name: ace-king
                  weakest_ranks: AK432
                reserve_antes: 2
              rules_version: 1
              status: settled
              transactions:
              - at: '2027-01-15T19:30:02.750Z'
                entries:
                - account: player:1a31ad407ba7aacd44693679dc7
                  amount: -300
                - account: escrow:1a31ad4117e8664df1692d9cff1
                  amount: 300
                id: 1a31ad4117e8664df1692d9cff1:stake
                reason: stake
              - at: '2027-01-15T19:30:04.000Z'
                entries:
                - account: player:1a31ad407ba7aacd44693679dc7
                  amount: 400
                - account: house
                  amount: -100
                - account: escrow:1a31ad4117e8664df1692d9cff1
                  amount: -300
                id: 1a31ad4117e8664df1692d9cff1:payout
                reason: payout
              void: null
          hashes: [vxTBBYQ9YJWHeyr36FErdUelq6vWpYR7CX/TmIxKqi0=, YHm9Cqe7NtG6dAgGJR8vHyba83iOeN02wIUc7LRTisM=]
    getHoldemRoom:
      value:
        id: 1a31ad42cd622b1248223b9f331
        game: holdem
        visibility: private
        status: playing
        terms:
          format: match
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          buy_in: 5000
          turn_seconds: 45
          time_bank_seconds: 0
          computers: true
          watchers: false
          hands: 5
        listed: false
        club_id: null
        house_table: null
        tournament: null
        invite_code: 315ef869dea3796cfd535299
        you: 1
        you_are_watching: false
        you_are_host: false
        you_are_organiser: false
        you_may_start: false
        you_may_buy: null
        you_may_post: false
        paused: false
        resuming: false
        pause_seconds_left: 0
        watchers: 0
        watching: []
        people_needed: 0
        creator: 0
        seats:
        - seat: 0
          kind: human
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          name: Player One
          avatar: owl
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 4850
          sitting_out: false
          waits_for_blind: false
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 1
          kind: human
          player:
            id: 1a31ad40aa8a053524f66e4254a
            name: Player Two
          name: Player Two
          avatar: dog
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 4950
          sitting_out: false
          waits_for_blind: false
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        start_blockers: []
        match:
          level: null
          prizes: null
          knocked_out: null
          id: 1a31ad433ac9bb5c749cad5586e
          hand_number: 1
          hands: 5
          buy_in: 5000
          standings: null
          voided_hands: 0
          ledger: null
          ending: false
          ended_early: false
          computers_cover: true
          seat_draw: null
        hand:
          id: 1a31ad433ac3a248d73a34e4c29
          game: holdem
          status: open
          turn: 1a31ad433ac3a248d73a34e4c29-1
          to_act: 1
          legal_actions:
          - type: fold
          - type: call
            amount: 100
          - type: raise
            min_to: 250
            max_to: 5000
          - type: all_in
            amount: 4950
          table:
            button: 0
            small_blind_seat: 0
            big_blind_seat: 1
            small_blind: 25
            big_blind: 50
            ante: 0
            street: preflop
            board: []
            your_hand: Jack high
            pot: 200
            pots: []
            seats:
            - seat: 0
              cards: null
              stack: 4850
              bet: 150
              folded: false
              all_in: false
            - seat: 1
              cards: [Js, 6h]
              stack: 4950
              bet: 50
              folded: false
              all_in: false
            actions:
            - street: preflop
              seat: 0
              type: raise
              amount: 125
              to: 150
              all_in: false
          result: null
          explanation: null
          void_reason: null
          commitment: 95190cf3eaab6408943c88a5bea34e0a6814a7a29bc72378e063729877308d83
          players:
          - seat: 0
            kind: human
            player:
              id: 1a31ad407ba7aacd44693679dc7
              name: Player One
            name: Player One
          - seat: 1
            kind: human
            player:
              id: 1a31ad40aa8a053524f66e4254a
              name: Player Two
            name: Player Two
          moves:
          - seat: 0
            by: person
          opened_at: '2027-01-15T19:30:11.500Z'
          finished_at: null
        next_commitment: 09bcc3f5a6c5cd2b9e944d181fdb11041046a01f50f8cf5a862282cb117b73f2
        seat_commitment: null
        server_time: '2027-01-15T19:30:13.000Z'
        deadline: '2027-01-15T19:30:57.750Z'
        cursor: 17
        events:
        - cursor: 14
          at: '2027-01-15T19:30:12.000Z'
          type: seat_covered
          hand_id: 1a31ad433ac3a248d73a34e4c29
          seat: 0
          reason: away
        - cursor: 15
          at: '2027-01-15T19:30:12.250Z'
          type: seat_reclaimed
          hand_id: 1a31ad433ac3a248d73a34e4c29
          seat: 0
        - cursor: 16
          at: '2027-01-15T19:30:12.750Z'
          type: player_acted
          hand_id: 1a31ad433ac3a248d73a34e4c29
          seat: 0
          street: preflop
          action: raise
          amount: 125
          to: 150
          stack: 4850
          all_in: false
          by: person
        - cursor: 17
          at: '2027-01-15T19:30:12.750Z'
          type: turn_started
          hand_id: 1a31ad433ac3a248d73a34e4c29
          seat: 1
          turn: 1a31ad433ac3a248d73a34e4c29-1
          deadline: '2027-01-15T19:30:57.750Z'
        resync: false
    getHoldemTicket:
      value:
        id: 1a31ad5422e2ca87cf1f0fa97de
        status: searching
        reason: null
        deadline: '2027-01-15T19:31:40.750Z'
        players: 1
        room_id: null
        server_time: '2027-01-15T19:31:21.000Z'
    getHoldemTournament:
      value:
        id: t1a31ad74baa68d619375d879ca7
        game: holdem
        name: Friday night
        status: running
        organiser:
          id: 1a31ad407ba7aacd44693679dc7
          name: Player One
        club_id: 1a31ad63a3a95b2a1eacf093a35
        invite_code: 30bc2a56e611d44b2f302ba8
        table_size: 6
        terms:
          format: tournament
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          buy_in: 100
          turn_seconds: 45
          time_bank_seconds: 0
          computers: false
          watchers: false
          chips: 5000
          levels:
          - small_blind: 25
            big_blind: 50
            ante: 0
          - small_blind: 50
            big_blind: 100
            ante: 0
          - small_blind: 75
            big_blind: 150
            ante: 0
          - small_blind: 100
            big_blind: 200
            ante: 0
          - small_blind: 150
            big_blind: 300
            ante: 0
          - small_blind: 200
            big_blind: 400
            ante: 0
          - small_blind: 300
            big_blind: 600
            ante: 0
          - small_blind: 400
            big_blind: 800
            ante: 0
          - small_blind: 600
            big_blind: 1200
            ante: 0
          - small_blind: 800
            big_blind: 1600
            ante: 0
          - small_blind: 1200
            big_blind: 2400
            ante: 0
          - small_blind: 2000
            big_blind: 4000
            ante: 0
          - small_blind: 3000
            big_blind: 6000
            ante: 0
          - small_blind: 5000
            big_blind: 10000
            ante: 0
          payouts: null
          level_minutes: 10
          late_levels: 3
          re_entries: 0
          break_every: 0
          break_minutes: 5
        starts_at: null
        tz: UTC
        repeats: false
        next_id: null
        finished_at: null
        stopped_by: null
        ended_early: false
        level:
          number: 1
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          hands_left: 0
          next_stakes:
            small_blind: 50
            big_blind: 100
            ante: 0
          on_break: false
          ends_at: '2027-01-15T19:43:35.750Z'
          paused_with: null
        resumes_at: null
        paused_at: null
        pause_seconds_left: 3600
        hand_for_hand: false
        entrants: 2
        entries: 2
        players_left: 2
        average_stack: 5000
        pool: 200
        prizes: [200]
        prizes_fixed: false
        seat_commitment: c96f8ec80d50107bb0be22a5d32ee151a94a3e1096d57555f64ebc50146e5ef1
        you:
          rank: 1
          stack: 5000
          place: null
          prize: null
          entries: 1
          room_id: t1a31ad74baa68d619375d879ca7-1
        your_room_id: t1a31ad74baa68d619375d879ca7-1
        you_may_enter: false
        you_are_organiser: true
        you_may_watch: true
        server_time: '2027-01-15T19:33:36.250Z'
        tables:
        - room_id: t1a31ad74baa68d619375d879ca7-1
          number: 1
          people: 2
          hand_number: 1
          waiting_for: null
        standings:
        - rank: 1
          stack: 5000
          place: null
          prize: null
          entries: 1
          room_id: t1a31ad74baa68d619375d879ca7-1
          player:
            id: 1a31ad40aa8a053524f66e4254a
            name: Player Two
        - rank: 1
          stack: 5000
          place: null
          prize: null
          entries: 1
          room_id: t1a31ad74baa68d619375d879ca7-1
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
    getLobby:
      value:
        games:
        - id: holdem
          enabled: true
          people: 0
        - id: caribbean-stud
          enabled: true
          people: 1
        house_tables:
        - id: 5-10
          game: holdem
          stakes:
            small_blind: 5
            big_blind: 10
            ante: 0
          terms:
            format: cash
            stakes:
              small_blind: 5
              big_blind: 10
              ante: 0
            buy_in: 1000
            turn_seconds: 45
            time_bank_seconds: 0
            computers: true
            watchers: false
            min_buy_in: 200
          seats: 6
          people: 0
          free_seats: 6
          players: []
          you_may_buy:
            least: 200
            most: 1000
        - id: 25-50
          game: holdem
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          terms:
            format: cash
            stakes:
              small_blind: 25
              big_blind: 50
              ante: 0
            buy_in: 5000
            turn_seconds: 45
            time_bank_seconds: 0
            computers: true
            watchers: false
            min_buy_in: 1000
          seats: 6
          people: 0
          free_seats: 6
          players: []
          you_may_buy:
            least: 1000
            most: 5000
        - id: 100-200
          game: holdem
          stakes:
            small_blind: 100
            big_blind: 200
            ante: 0
          terms:
            format: cash
            stakes:
              small_blind: 100
              big_blind: 200
              ante: 0
            buy_in: 20000
            turn_seconds: 45
            time_bank_seconds: 0
            computers: true
            watchers: false
            min_buy_in: 4000
          seats: 6
          people: 0
          free_seats: 6
          players: []
          you_may_buy:
            least: 4000
            most: 20000
        tables:
        - id: 1a31ad54616474eb371cf34c04a
          game: holdem
          terms:
            format: match
            stakes:
              small_blind: 25
              big_blind: 50
              ante: 0
            buy_in: 5000
            turn_seconds: 45
            time_bank_seconds: 0
            computers: true
            watchers: true
            hands: 5
          seats: 6
          people: 1
          free_seats: 5
          club_id: null
          under_way: false
          host:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
            avatar: owl
          players:
          - id: 1a31ad407ba7aacd44693679dc7
            name: Player One
            avatar: owl
        more_tables: false
        tournaments: []
        clubs: []
    getLogConsistency:
      value:
        hashes: [WINPVNpqauKXZLBzlsjc5SmO15pbfWt9ycIaZAzWj/o=, vxTBBYQ9YJWHeyr36FErdUelq6vWpYR7CX/TmIxKqi0=]
    getLogRestores:
      value:
        checkpoint: |
          casino-tables/c716691acdaba1b8
          4
          KKRwEl4sjpCQRuzqL0cIHHv0yWpHin0T/eVOCVv5SIc=

          — casino-tables/c716691acdaba1b8 3ZykLim6P7Sb0OQrYtyRUa94RVTsKsyeybCK/MAiD+4s3WK5uZld2DSb8Su//IkHXA6NwVbtOWmuFrUInMbBBXunFQY=
        restores: []
    getMyHand:
      value:
        id: 1a31ad4117e8664df1692d9cff1
        game: caribbean-stud
        status: settled
        turn: null
        to_act: null
        legal_actions: []
        table:
          ante: 100
          player_cards: [8d, 9h, Ah, Jd, 7c]
          player_hand:
            category: high_card
            description: High card, ace-jack
            cards: [Ah, Jd, 9h, 8d, 7c]
          dealer_cards: [8h, 4d, 9s, Js, 3h]
        result:
          outcome: dealer_not_qualified
          explanation: 'Dealer does not qualify: ante wins, bet returned.'
          net: 100
          wagers:
          - name: ante
            amount: 100
            net: 100
          - name: bet
            amount: 200
            net: 0
          pay_row: null
          player_hand:
            category: high_card
            description: High card, ace-jack
            cards: [Ah, Jd, 9h, 8d, 7c]
          dealer_hand:
            category: high_card
            description: High card, jack-nine
            cards: [Js, 9s, 8h, 4d, 3h]
        explanation:
          headline: You win 100
          net: 100
          lines:
          - Ace-jack high, against the dealer's jack-nine high.
          - 'Dealer does not qualify: ante wins, bet returned.'
        void_reason: null
        commitment: fec7b3ee86aa685a57ac6f3bad70c1119d83dba7954008fed98ea0022663cf12
        players:
        - seat: 0
          kind: human
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          name: Player One
        moves:
        - seat: 0
          by: person
        opened_at: '2027-01-15T19:30:02.750Z'
        finished_at: '2027-01-15T19:30:04.000Z'
        you: 0
        net: 100
        for_chips: false
        match_id: null
        tournament_id: null
        hand_number: null
        proof:
          version: 1
          commitment: fec7b3ee86aa685a57ac6f3bad70c1119d83dba7954008fed98ea0022663cf12
          client_seeds:
          - seat: 0
            seed: 9f86d081884c7d659a2feaa0c55ad015
          hashes: [bc4a25da368aae204e905c99ed848d2081dee054b4fc369810143764432a17e8, 9318f8f8c035162c1a6265a969017e1ee2f9dbbf932062f984318f2de6df72d8,
            eac8cbd79fb0c04bcbf49c6875fc0e26a01b7059f3cab9d31a6bba563083919c, 9cab6296e81684095597ffd10a2e7a48d7839c48c2e01a3c870f7f2bdc58bd84,
            44f6217edb6076ac8b8623258f66b8f0eb9598f316ae5a927eb0389c10f4f476, 039b814599ac780d276e084272f6211fac3421322a8ffea0d8e45745bce6aae0,
            ee9b99014395e0abcb36e3024c6a8f9f3824b461b6aafbdb8519ade0f6a2f44b, ab337a1361965cab70440c2575c09fb3f2b5255a975e7350bb9736e21e0638c9,
            2bb78273946c5229aef6fa88525e8260889fb4ab0ac33ce3f157c8d0620f9bab, 771d3460124bf897bee13d507e2b6963da797458e40d7b8c5e2fb16316a203cb,
            0403e8743dd71cf410e273d9501d4e91daea4dadacf79df85d887faa58d11319, 62a83e58cf826b7f2464cf153b88908ff55dfeba7fc458000fe6ac86c69bbe5d,
            62194d36bd3c89dcb3c5675ad4d74dfee805bc8989117101a8e80a4b6a9f08b8, b0ada0e48082fec7966259c1fe3e4de8282e47e1801e24209a1eb90087e42c15,
            865742c7b4a209be6bd2c3ca527aac61c9c758379ddddef5bcb6b68305c215a3, 33ef464deb385e10f7328b0ef850031c461784cd74c93c2bd82b1e05ad2c5383,
            4609ba491c12ece48fea19ff28edb1acf5ebaf07e122d70e2b34e93322c30567, 4b298e86be9096b37a015bc273ac1373a977fdb0063c2a0ed4697f2ae85ed7c4,
            dd6bcce9c0a7be6b6e0f909033ca8451ba23bef7375bae106f405586c4aaa714, 3d60a202dc49e96608e5b4d7f8c208c2b7a3391411fe5620e8c5e29b2c50ec60,
            7c4ede9fc39a8564d65c5699f01c1d001b0209f9f3981b16ee9eb67a33e8c9fd, f5c9b674e90bce2d023d6648217d5f8de55e88aa40a9135ff3e8578cb45f5f9f,
            b51829eb0c24febbe6532500d4af6a7d90b7f94a880e560098afa9da70147b15, 6cd567b34b6ad90b611d7c1d78386823223ab031213c52a486c162a9260bb434,
            f3b709974ddb9040a9f837b5b23a4230adc4f94bb166f17a6065062489309a8b, ad3586081ca85462e45c284aa7223c2b49b1b2f8be502b36758cc9d7d2be49cd,
            c1e11319428847dadbd6e820dda82d63e341ae2d4ad104559c6b94e857ab1ee1, 56b4e8e80eb5a6c3ff9fa51a068eeb63dec056b2f4cf48f580604b32afcf84df,
            48f75481037dca7de35b7c880ed000f2df1ff7e75a01d3c37b04ab5107d92937, 876f3d7535543cbf2bc1ddc66e6cb82e8774bd20b835988717577d87dc00ca41,
            55b31f01364ac8be828d75e510573ae44a9d3615acac20ad6d7bd643a536af19, b07b330e4ec290b49ed12105a9ddcb91cbc7dba3bf55aa58073a67fba5fdd37f,
            b7bbd9ac42aa4133a302eeff6e4c5db8ab58f4735582de13dbb11d1c2f5ceb58, 566050008f57aa2ac1d81afaf38748cbf9252383def6cf17691175a9c36b19b3,
            c10352a9be0ad3c7a329cbae3ee5830fdbdb88cdeb7323ab0222d9f472d900d1, 41edc7dbf3758b41d11f6dc191803dd5efe1cb5b7682af9f3116c5dcf17e5bf0,
            ea0a9c5d75ede28d47783b658671712469989ee9e393da60062c96036c6d09cc, ae327924077de58319ac4348a598047144f4c07b97ddc1231c9522d23990e81c,
            5ebb1fdec6ae660cc8617d4f1cda3bd1fa7cd4f7691231a04e852a19b3bd6e87, 9404e68fbc9186aa0c1414a6f33e74093d47179807a1d60676c6e8a264cd0d40,
            7d61c661ac3c8abbcedd08397fd89ef52bf4a641e345dc20c807b54a093bd74f, c89942e408f19ab3a587bcddaf881cbfe18c8e4b60e54b1807c8223164657cb5,
            32b901c0171d837b5132f5e6fcd12047970e76639af799579f30b5abd072ecbe, dd7988a108fed68c38f008bac401b98abfe9bf32bb68ec0e10fbbfd3cc5e3512,
            37364b858c7a4ed7aff3e48f701490d64cd59aa8aca5301aad92a99c5336e8de, 6cfe89b59ede0087a4936d6545410b25bc8a04c41611c2008a5b677302c95039,
            6b43f290eb12b2f0e4fea1c7673cf00a2a112e987d37a1df28f166a1ec397ec1, 8dbd5d1c046361236daa3810eca4170533acae7c6dfc1e6f2ffa26322edb5a81,
            955edfa3e7ba8d030b29e4999a317bf71e0d6e196be51b2301599f6cff998e2a, 3751b9c5019c8f567d87ce00c222526fe1e2cd40422b1bf9cfb65b8316a31d52,
            b07aff00f751ac48020abffd6165fdc794715b94d272c2faa00a3036ec4ae7bd, 3372714999b499a1f6b2deef9b8b4ef582ead76bc7ea7dd71a0edf287a5c2167]
          cards:
          - card: 8d
            index: 0
            position: 34
            salt: e45ebb71fa0864cde1ee221c135e003b
          - card: 9h
            index: 1
            position: 16
            salt: aa455f48aa8703436e8b7beb942822a7
          - card: Ah
            index: 2
            position: 8
            salt: 4c04f4595b4ec63f8489ddb992acae9a
          - card: Jd
            index: 3
            position: 5
            salt: f77cc367ce398ff09c56da8e8753137c
          - card: 7c
            index: 4
            position: 28
            salt: b2fa984df25277347ee76b592b281dbc
          - card: 8h
            index: 5
            position: 49
            salt: 5aff66f394eed394f95d4404e04e54ab
          - card: 4d
            index: 6
            position: 48
            salt: d67c068b45c7371f56faec11b018e4ce
          - card: 9s
            index: 7
            position: 37
            salt: aea5c1b8bbb113eba716dbca545ccdca
          - card: Js
            index: 8
            position: 39
            salt: 80fe48a284f047da7449750eac64f6b1
          - card: 3h
            index: 9
            position: 47
            salt: aa5b7fc3b2664368bf6077230c517d0d
    getMyHoldemEntry:
      value:
        id: t1a31ad74baa68d619375d879ca7
        game: holdem
        name: Friday night
        status: running
        organiser:
          id: 1a31ad407ba7aacd44693679dc7
          name: Player One
        club_id: 1a31ad63a3a95b2a1eacf093a35
        invite_code: 30bc2a56e611d44b2f302ba8
        table_size: 6
        terms:
          format: tournament
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          buy_in: 100
          turn_seconds: 45
          time_bank_seconds: 0
          computers: false
          watchers: false
          chips: 5000
          levels:
          - small_blind: 25
            big_blind: 50
            ante: 0
          - small_blind: 50
            big_blind: 100
            ante: 0
          - small_blind: 75
            big_blind: 150
            ante: 0
          - small_blind: 100
            big_blind: 200
            ante: 0
          - small_blind: 150
            big_blind: 300
            ante: 0
          - small_blind: 200
            big_blind: 400
            ante: 0
          - small_blind: 300
            big_blind: 600
            ante: 0
          - small_blind: 400
            big_blind: 800
            ante: 0
          - small_blind: 600
            big_blind: 1200
            ante: 0
          - small_blind: 800
            big_blind: 1600
            ante: 0
          - small_blind: 1200
            big_blind: 2400
            ante: 0
          - small_blind: 2000
            big_blind: 4000
            ante: 0
          - small_blind: 3000
            big_blind: 6000
            ante: 0
          - small_blind: 5000
            big_blind: 10000
            ante: 0
          payouts: null
          level_minutes: 10
          late_levels: 3
          re_entries: 0
          break_every: 0
          break_minutes: 5
        starts_at: null
        tz: UTC
        repeats: false
        next_id: null
        finished_at: null
        stopped_by: null
        ended_early: false
        level:
          number: 1
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          hands_left: 0
          next_stakes:
            small_blind: 50
            big_blind: 100
            ante: 0
          on_break: false
          ends_at: '2027-01-15T19:43:35.750Z'
          paused_with: null
        resumes_at: null
        paused_at: null
        pause_seconds_left: 3600
        hand_for_hand: false
        entrants: 2
        entries: 2
        players_left: 2
        average_stack: 5000
        pool: 200
        prizes: [200]
        prizes_fixed: false
        seat_commitment: c96f8ec80d50107bb0be22a5d32ee151a94a3e1096d57555f64ebc50146e5ef1
        you:
          rank: 1
          stack: 5000
          place: null
          prize: null
          entries: 1
          room_id: t1a31ad74baa68d619375d879ca7-1
        your_room_id: t1a31ad74baa68d619375d879ca7-1
        you_may_enter: false
        you_are_organiser: true
        you_may_watch: true
        server_time: '2027-01-15T19:33:36.500Z'
    getMyReceipt:
      value:
        checkpoint: |
          casino-tables/c716691acdaba1b8
          4
          KKRwEl4sjpCQRuzqL0cIHHv0yWpHin0T/eVOCVv5SIc=

          — casino-tables/c716691acdaba1b8 3ZykLim6P7Sb0OQrYtyRUa94RVTsKsyeybCK/MAiD+4s3WK5uZld2DSb8Su//IkHXA6NwVbtOWmuFrUInMbBBXunFQY=
        index: 3
        leaf:
          hash: 4e0a035d42311354651cb003b190cf7ba6d41a474a8c644b24988c28f11ea0ee
          hand_id: 1a31ad4117e8664df1692d9cff1
          commitment: fec7b3ee86aa685a57ac6f3bad70c1119d83dba7954008fed98ea0022663cf12
          result:
            dealer_hand:
              cards: [Js, 9s, 8h, 4d, 3h]
              category: high_card
              description: High card, jack-nine
            explanation: 'Dealer does not qualify: ante wins, bet returned.'
            net: 100
            outcome: dealer_not_qualified
            pay_row: null
            player_hand:
              cards: [Ah, Jd, 9h, 8d, 7c]
              category: high_card
              description: High card, ace-jack
            wagers:
            - amount: 100
              name: ante
              net: 100
            - amount: 200
              name: bet
              net: 0
        hashes: [vxTBBYQ9YJWHeyr36FErdUelq6vWpYR7CX/TmIxKqi0=, YHm9Cqe7NtG6dAgGJR8vHyba83iOeN02wIUc7LRTisM=]
    getMyStats:
      value:
        games:
        - game: caribbean-stud
          hands: 1
          voided_hands: 0
          net: 100
          best_win: 100
          best_hand_id: 1a31ad4117e8664df1692d9cff1
        - game: holdem
          hands: 9
          voided_hands: 1
          net: 155
          best_win: 50
          best_hand_id: 1a31ad433ac3a248d73a34e4c29
        days:
        - day: '2027-01-15'
          balance: 25255
          committed: 0
    getOverview:
      value:
        now: '2027-01-15T19:33:44.250Z'
        people_count: 1
        people:
        - id: 1a31ad407ba7aacd44693679dc7
          name: Player One
          game: holdem
          room_id: 1a31ad771c0244a30980918e81c
          at: '2027-01-15T19:33:44.000Z'
        games:
        - id: holdem
          name: Texas Hold'em
          enabled: true
          reason: null
          open_hands: 0
          open_rooms: 1
          searching: 0
        - id: caribbean-stud
          name: Caribbean Stud
          enabled: true
          reason: null
          open_hands: 0
          open_rooms: 0
          searching: 0
        malfunctions: []
        rebuilt_wallets: []
        open_disputes: 0
        log:
          sealed: 47
          waiting: 5
          signed: 4
          last_at: '2027-01-15T19:33:38.750Z'
    getProfile:
      value:
        id: 1a31ad407ba7aacd44693679dc7
        name: Player One
        avatar: null
        adult: false
        guest: false
        has_recovery_code: false
        protected: true
        next_rename_at: null
        break_until: null
        suspended: false
        suspension_reason: null
        active:
        - game: holdem
          kind: room
          id: 1a31ad42cd622b1248223b9f331
          url: /v1/games/holdem/rooms/1a31ad42cd622b1248223b9f331
          left: false
          playing: true
          tournament_id: null
        now: '2027-01-15T19:30:11.750Z'
    getReconciliation:
      value:
        balanced: true
        at: '2027-01-15T19:30:07.500Z'
        totals:
          in_wallets: 45100
          in_escrow: 0
          on_tables: 0
          committed: 0
          house: -45100
          house_losses: 0
          granted: 45000
          owed: 0
        counts:
          wallets: 2
          transactions: 5
          records: 4
          finished_hands: 1
          open_escrows: 0
        discrepancy_count: 0
        discrepancies: []
        rebuilt_wallets: []
    getRoomSummary:
      value:
        id: 1a31ad771c0244a30980918e81c
        game: holdem
        visibility: private
        status: lobby
        format: match
        tournament_id: null
        seats:
        - seat: 0
          kind: human
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          name: Player One
          avatar: owl
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 0
          sitting_out: false
          waits_for_blind: false
          plays_next: false
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 1
          kind: empty
          player: null
          name: null
          avatar: null
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 0
          sitting_out: false
          waits_for_blind: false
          plays_next: false
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        match: null
        hand_id: null
        active_at: '2027-01-15T19:33:44.000Z'
    getSandbox:
      value:
        now: '2027-01-15T19:30:00.500Z'
        scenarios:
          holdem:
          - name: split-pot
            description: The board is an ace-high straight that nobody can beat, so everyone who stays
              in ties.
          - name: kicker
            description: You and the next seat both pair the board's ace, and your king beats their queen.
          - name: side-pot
            description: The shorter the stack, the better the hand. It needs three unequal stacks, all-in.
          - name: royal-flush
            description: You make a royal flush on the river, and the next seat has four of a kind.
          caribbean-stud:
          - name: royal-flush
            description: You hold a royal flush, and the dealer qualifies.
          - name: win
            description: Your pair of queens beats the dealer's nines.
          - name: dealer-not-qualified
            description: The dealer does not qualify.
          - name: push
            description: You and the dealer tie.
          - name: lose-on-kicker
            description: Both hold kings, and the dealer wins on the last card.
    getSeason:
      value:
        id: 1a31ad73052e160a733ddadea3d
        club_id: 1a31ad63a3a95b2a1eacf093a35
        name: Spring league
        started_at: '2027-01-15T19:33:27.250Z'
        ended_at: null
        nights: 1
        standings:
        - rank: 1
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          points: 2
          wins: 1
          played: 1
          cash_net: 0
        - rank: 2
          player:
            id: 1a31ad40aa8a053524f66e4254a
            name: Player Two
          points: 1
          wins: 0
          played: 1
          cash_net: 0
    getStatement:
      value:
        opening: 0
        movements:
          welcome: 60000
          gift: 5000
          grant: 1000
          play: 80
          void: -100
          erasure: -46155
        closing: 19825
        from: '2027-01-15T19:00:00.000Z'
        to: null
        tz: UTC
        player: null
        ended: false
        records: 58
        lines:
        - cause: welcome
          game: null
          came_in: 60000
          went_out: 0
          coins: 60000
        - cause: gift
          game: null
          came_in: 5000
          went_out: 0
          coins: 5000
        - cause: grant
          game: null
          came_in: 1000
          went_out: 0
          coins: 1000
        - cause: play
          game: caribbean-stud
          came_in: 100
          went_out: 0
          coins: 100
        - cause: play
          game: holdem
          came_in: 175
          went_out: 195
          coins: -20
        - cause: void
          game: null
          came_in: 0
          went_out: 100
          coins: -100
        - cause: erasure
          game: null
          came_in: 0
          went_out: 46155
          coins: -46155
        step: hour
        steps:
        - start: '2027-01-15T19:00:00.000Z'
          came_in: 66275
          went_out: 46450
          closing: 19825
        sign_offs: []
    getWallet:
      value:
        balance: 25255
        committed: 0
        owed: 0
        next_gift_at: '2027-01-16T19:30:01.750Z'
        gift_due: false
        gift_amount: 5000
        cursor: '59'
        entries: []
        active: []
        state: 54dcb554838ec5f6
        resync: false
    grantCoins:
      value:
        id: 1a31ad7825add7613b6055bcec6:grant
        player_id: 1a31ad781601af26eea0e59f79e
        amount: 1000
        reason: A prize for the quiz.
        at: '2027-01-15T19:33:48.250Z'
        balance: 21000
        owed: 0
    issueRecoveryCode:
      value:
        code: AC4R-0724-XGBH-HGSX-9W0Q
        expires_at: '2027-01-16T19:33:46.750Z'
    joinClub:
      value:
        id: 1a31ad63a3a95b2a1eacf093a35
        name: Friday Night
        invite_code: ad15161d05e0300f0ef1ec0f
        role: member
        owner:
          id: 1a31ad407ba7aacd44693679dc7
          name: Player One
        members: 2
        created_at: '2027-01-15T19:32:24.250Z'
    joinHoldemRoom:
      value:
        id: 1a31ad42cd622b1248223b9f331
        game: holdem
        visibility: private
        status: lobby
        terms:
          format: match
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          buy_in: 5000
          turn_seconds: 45
          time_bank_seconds: 0
          computers: true
          watchers: false
          hands: 5
        listed: false
        club_id: null
        house_table: null
        tournament: null
        invite_code: 315ef869dea3796cfd535299
        you: 1
        you_are_watching: false
        you_are_host: false
        you_are_organiser: false
        you_may_start: false
        you_may_buy: null
        you_may_post: false
        paused: false
        resuming: false
        pause_seconds_left: 0
        watchers: 0
        watching: []
        people_needed: 0
        creator: 0
        seats:
        - seat: 0
          kind: human
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          name: Player One
          avatar: owl
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 0
          sitting_out: false
          waits_for_blind: false
          plays_next: false
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 1
          kind: human
          player:
            id: 1a31ad40aa8a053524f66e4254a
            name: Player Two
          name: Player Two
          avatar: dog
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 0
          sitting_out: false
          waits_for_blind: false
          plays_next: false
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        start_blockers:
        - code: not_ready
          seats: [0, 1]
        match: null
        hand: null
        next_commitment: 95190cf3eaab6408943c88a5bea34e0a6814a7a29bc72378e063729877308d83
        seat_commitment: null
        server_time: '2027-01-15T19:30:10.250Z'
        deadline: null
        cursor: 2
        events: []
        resync: false
    joinHoldemTable:
      value:
        id: 1a31ad54616474eb371cf34c04a
        game: holdem
        visibility: public
        status: lobby
        terms:
          format: match
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          buy_in: 5000
          turn_seconds: 45
          time_bank_seconds: 0
          computers: true
          watchers: true
          hands: 5
        listed: true
        club_id: null
        house_table: null
        tournament: null
        invite_code: 8793ed22d61a0340baceb261
        you: 1
        you_are_watching: false
        you_are_host: false
        you_are_organiser: false
        you_may_start: false
        you_may_buy: null
        you_may_post: false
        paused: false
        resuming: false
        pause_seconds_left: 0
        watchers: 0
        watching: []
        people_needed: 0
        creator: 0
        seats:
        - seat: 0
          kind: human
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          name: Player One
          avatar: owl
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 0
          sitting_out: false
          waits_for_blind: false
          plays_next: false
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 1
          kind: human
          player:
            id: 1a31ad40aa8a053524f66e4254a
            name: Player Two
          name: Player Two
          avatar: dog
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 0
          sitting_out: false
          waits_for_blind: false
          plays_next: false
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 2
          kind: empty
          player: null
          name: null
          avatar: null
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 0
          sitting_out: false
          waits_for_blind: false
          plays_next: false
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 3
          kind: empty
          player: null
          name: null
          avatar: null
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 0
          sitting_out: false
          waits_for_blind: false
          plays_next: false
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 4
          kind: empty
          player: null
          name: null
          avatar: null
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 0
          sitting_out: false
          waits_for_blind: false
          plays_next: false
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 5
          kind: empty
          player: null
          name: null
          avatar: null
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 0
          sitting_out: false
          waits_for_blind: false
          plays_next: false
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        start_blockers:
        - code: not_ready
          seats: [0, 1]
        match: null
        hand: null
        next_commitment: e84ed1e6da20d1975979800efd57a2d587f35ce879bd2a0a3f4bd1f3e6d87825
        seat_commitment: null
        server_time: '2027-01-15T19:31:22.750Z'
        deadline: null
        cursor: 4
        events: []
        resync: false
    listAuditGrants:
      value:
        items:
        - sequence: 57
          at: '2027-01-15T19:33:48.250Z'
          player:
            id: 1a31ad781601af26eea0e59f79e
            name: Player Four
          amount: 1000
          reason: A prize for the quiz.
          operator:
            id: 1a31ad406c0091affea6a87144a
            name: operator
        next: null
    listAuditHands:
      value:
        items:
        - at: '2027-01-15T19:30:04.000Z'
          transactions:
          - id: 1a31ad4117e8664df1692d9cff1:stake
            reason: stake
            at: '2027-01-15T19:30:02.750Z'
            entries:
            - account: player:1a31ad407ba7aacd44693679dc7
              amount: -300
            - account: escrow:1a31ad4117e8664df1692d9cff1
              amount: 300
          - id: 1a31ad4117e8664df1692d9cff1:payout
            reason: payout
            at: '2027-01-15T19:30:04.000Z'
            entries:
            - account: player:1a31ad407ba7aacd44693679dc7
              amount: 400
            - account: house
              amount: -100
            - account: escrow:1a31ad4117e8664df1692d9cff1
              amount: -300
          id: 1a31ad4117e8664df1692d9cff1
          game: caribbean-stud
          status: settled
          opened_at: '2027-01-15T19:30:02.750Z'
          match_id: null
          hand_number: null
          rules_version: 1
          rules:
            chips: [1, 5, 25, 100, 500]
            max_ante: 1000
            min_ante: 1
            pay_table:
            - hand: royal_flush
              name: Royal flush
              pays: 500
            - hand: straight_flush
              name: Straight flush
              pays: 50
            - hand: four_of_a_kind
              name: Four of a kind
              pays: 20
            - hand: full_house
              name: Full house
              pays: 7
            - hand: flush
              name: Flush
              pays: 5
            - hand: straight
              name: Straight
              pays: 4
            - hand: three_of_a_kind
              name: Three of a kind
              pays: 3
            - hand: two_pair
              name: Two pair
              pays: 2
            - hand: other
              name: Any other hand
              pays: 1
            qualifier:
              name: ace-king
              weakest_ranks: AK432
            reserve_antes: 2
          options:
            ante: 100
          carried_in: null
          players:
          - seat: 0
            kind: human
            player_id: 1a31ad407ba7aacd44693679dc7
            stack_before: 300
            stack_after: 400
          deal:
            secret: 7ca0f4ab6f804f63c92f86812c2db63f23a8832d4982503f450e3d7926ecad47
            commitment: fec7b3ee86aa685a57ac6f3bad70c1119d83dba7954008fed98ea0022663cf12
            client_seeds:
            - seat: 0
              seed: 9f86d081884c7d659a2feaa0c55ad015
            deck: [8d, 9h, Ah, Jd, 7c, 8h, 4d, 9s, Js, 3h, 4s, Qs, 6d, 2h, Qh, Th, 6h, Ts, Tc, As, Ad,
              6s, 6c, Td, 5d, Ks, Kc, 2s, 9d, Jh, 2d, 8s, Kd, 4c, Qd, 4h, 7s, 3c, 5h, Qc, 3s, 5c, 8c,
              7d, 3d, Jc, 9c, 5s, Kh, 2c, 7h, Ac]
            lot: 557
          actions:
          - at: '2027-01-15T19:30:04.000Z'
            by: person
            action:
              type: bet
            seat: 0
          result:
            dealer_hand:
              cards: [Js, 9s, 8h, 4d, 3h]
              category: high_card
              description: High card, jack-nine
            explanation: 'Dealer does not qualify: ante wins, bet returned.'
            net: 100
            outcome: dealer_not_qualified
            pay_row: null
            player_hand:
              cards: [Ah, Jd, 9h, 8d, 7c]
              category: high_card
              description: High card, ace-jack
            wagers:
            - amount: 100
              name: ante
              net: 100
            - amount: 200
              name: bet
              net: 0
          void: null
          sequence: 4
          hash: 4e0a035d42311354651cb003b190cf7ba6d41a474a8c644b24988c28f11ea0ee
          explanation:
            headline: Player One wins 100
            net: null
            lines:
            - Ace-jack high, against the dealer's jack-nine high.
            - 'Dealer does not qualify: ante wins, bet returned.'
          stakes: null
          later_void: null
          names:
          - id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          hand_transactions:
          - id: 1a31ad4117e8664df1692d9cff1:stake
            reason: stake
            at: '2027-01-15T19:30:02.750Z'
            entries:
            - account: player:1a31ad407ba7aacd44693679dc7
              amount: -300
            - account: escrow:1a31ad4117e8664df1692d9cff1
              amount: 300
          - id: 1a31ad4117e8664df1692d9cff1:payout
            reason: payout
            at: '2027-01-15T19:30:04.000Z'
            entries:
            - account: player:1a31ad407ba7aacd44693679dc7
              amount: 400
            - account: house
              amount: -100
            - account: escrow:1a31ad4117e8664df1692d9cff1
              amount: -300
          match_transactions: []
          tournament_id: null
          seats:
          - seat: 0
            kind: human
            player_id: 1a31ad407ba7aacd44693679dc7
            name: Player One
            stack_before: 300
            net: 100
            net_as_played: 100
          void_story: null
        next: null
        warnings: []
    listAuditPlayerEntries:
      value:
        items:
        - id: '9'
          amount: 400
          balance: 25100
          net: 100
          reason: payout
          at: '2027-01-15T19:30:04.000Z'
          game: caribbean-stud
          hand_id: 1a31ad4117e8664df1692d9cff1
          match_id: null
          tournament_id: null
        - id: '7'
          amount: -300
          balance: 24700
          net: null
          reason: stake
          at: '2027-01-15T19:30:02.750Z'
          game: caribbean-stud
          hand_id: 1a31ad4117e8664df1692d9cff1
          match_id: null
          tournament_id: null
        - id: '5'
          amount: 5000
          balance: 25000
          net: null
          reason: gift
          at: '2027-01-15T19:30:01.750Z'
          game: null
          hand_id: null
          match_id: null
          tournament_id: null
        - id: '1'
          amount: 20000
          balance: 20000
          net: null
          reason: welcome
          at: '2027-01-15T19:30:00.250Z'
          game: null
          hand_id: null
          match_id: null
          tournament_id: null
        next: null
    listAuditPlayers:
      value:
        items:
        - id: 1a31ad407ba7aacd44693679dc7
          name: Player One
          balance: 25100
          committed: 0
          owed: 0
          created_at: '2027-01-15T19:30:00.250Z'
          suspended: false
          erased: false
        next: null
    listBlocks:
      value:
        items:
        - id: 1a31ad40aa8a053524f66e4254a
          name: Player Two
          at: '2027-01-15T19:33:39.750Z'
        next: null
    listClubMembers:
      value:
        items:
        - player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          avatar: owl
          role: owner
          joined_at: '2027-01-15T19:32:24.250Z'
        - player:
            id: 1a31ad40aa8a053524f66e4254a
            name: Player Two
          avatar: dog
          role: organiser
          joined_at: '2027-01-15T19:32:24.750Z'
        next: null
    listClubNights:
      value:
        items:
        - id: 1a31ad7353479f11f41d8fedd40
          game: holdem
          room_id: 1a31ad7314c57693937bceba27f
          club_id: 1a31ad63a3a95b2a1eacf093a35
          listed: false
          house_table: null
          visibility: private
          buy_in: 100
          hands_dealt: 1
          voided_hands: 0
          started_at: '2027-01-15T19:33:28.500Z'
          finished_at: '2027-01-15T19:33:29.500Z'
          standings:
          - seat: 1
            kind: human
            player:
              id: 1a31ad407ba7aacd44693679dc7
              name: Player One
            name: Player One
            stack: 10000
            place: 1
            prize: 200
            net: 100
            paid_out: 200
            owed: 0
            written_off: 0
          - seat: 0
            kind: human
            player:
              id: 1a31ad40aa8a053524f66e4254a
              name: Player Two
            name: Player Two
            stack: 0
            place: 2
            prize: 0
            net: -100
            paid_out: 0
            owed: 0
            written_off: 0
          format: tournament
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          ledger: null
          net: 100
        - id: 1a31ad64110fb5f1b09c54c4d1f
          game: holdem
          room_id: 1a31ad63d289a649c7dc1892995
          club_id: 1a31ad63a3a95b2a1eacf093a35
          listed: false
          house_table: null
          visibility: private
          buy_in: 5000
          hands_dealt: 1
          voided_hands: 0
          started_at: '2027-01-15T19:32:26.000Z'
          finished_at: '2027-01-15T19:32:27.500Z'
          standings:
          - seat: 0
            kind: human
            player:
              id: 1a31ad407ba7aacd44693679dc7
              name: Player One
            name: Player One
            stack: 5025
            bought_in: 5000
            net: 25
            paid_out: 5025
            owed: 0
            written_off: 0
          - seat: 1
            kind: human
            player:
              id: 1a31ad40aa8a053524f66e4254a
              name: Player Two
            name: Player Two
            stack: 4975
            bought_in: 5000
            net: -25
            paid_out: 4975
            owed: 0
            written_off: 0
          format: cash
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          ledger:
          - player:
              id: 1a31ad407ba7aacd44693679dc7
              name: Player One
            bought_in: 5000
            cashed_out: 5025
            stack: 0
            voids: 0
            owed: 0
            written_off: 0
            net: 25
          - player:
              id: 1a31ad40aa8a053524f66e4254a
              name: Player Two
            bought_in: 5000
            cashed_out: 4975
            stack: 0
            voids: 0
            owed: 0
            written_off: 0
            net: -25
          net: 25
        next: null
    listClubTables:
      value:
        items:
        - id: 1a31ad73ff2eccca4e60ee028a7
          game: holdem
          terms:
            format: cash
            stakes:
              small_blind: 25
              big_blind: 50
              ante: 0
            buy_in: 5000
            turn_seconds: 45
            time_bank_seconds: 0
            computers: false
            watchers: false
            min_buy_in: 1000
          seats: 2
          people: 0
          free_seats: 2
          club_id: 1a31ad63a3a95b2a1eacf093a35
          under_way: false
          host: null
          players: []
        next: null
    listClubTournaments:
      value:
        items:
        - id: t1a31ad74baa68d619375d879ca7
          game: holdem
          name: Friday night
          status: running
          club_id: 1a31ad63a3a95b2a1eacf093a35
          starts_at: null
          repeats: false
          finished_at: null
          buy_in: 100
          table_size: 6
          entrants: 2
          you_are_organiser: true
          your_status: playing
          your_place: null
          your_prize: null
        next: null
    listClubs:
      value:
        items:
        - id: 1a31ad63a3a95b2a1eacf093a35
          name: Saturday Night
          owner:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          members: 1
          open_tables: 0
          created_at: '2027-01-15T19:32:24.250Z'
          closed_at: null
          notes:
          - at: '2027-01-15T19:33:38.000Z'
            action: renamed
            reason: Its owner asked.
            operator:
              id: 1a31ad406c0091affea6a87144a
              name: operator
        next: null
    listDisputes:
      value:
        items:
        - id: 1a31ad76608f99ba03310607229
          status: open
          hand_id: 1a31ad4117e8664df1692d9cff1
          game: caribbean-stud
          opened_at: '2027-01-15T19:33:41.000Z'
          closed_at: null
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          text: Was I paid in full?
          ruling: null
        next: null
    listGames:
      value:
        items:
        - id: holdem
          name: Texas Hold'em
          format: room
          summary: 'No-limit poker with friends or computers: a match, a cash game or a tournament.'
          how_to_play:
          - The two players after the button post the blinds, and everyone gets two private cards.
          - 'Five shared cards follow: the flop of three, the turn and the river. There is a round of
            betting before the flop and after each deal.'
          - On your turn, fold, check, call, raise or go all-in. A raise names your total for the round,
            and adds at least the big blind and at least as much as the last full raise.
          - Win when everyone else folds, or by showing the best five of your seven cards.
          - 'If two hands are of the same kind, the higher cards win, and then the spare cards, called
            kickers. With an ace on the board, ace-king beats ace-queen: both have a pair of aces, but
            the king is the higher kicker. Only five cards count, and suits never matter.'
          - Hands that tie split the pot. A chip that is left over goes to the first winner after the
            button.
          - If you are all-in, you can win from each opponent only as much as you put in. That is the
            main pot. What the others bet beyond it is a side pot, which only they can win, even if your
            hand is the best.
          - A room may also have an ante, which everyone pays before the blinds. It is not a bet.
          - Someone who joins a cash game, or has missed a blind, waits for the big blind or posts one
            to play at once. When a seat empties, a hand may have no small blind.
          - 'When a match ends, or you leave a cash table, your stack goes back to your wallet. A tournament''s
            chips are not coins: it pays prizes to those who last longest.'
          emblem: [A♠, A♥]
          hand_rankings:
          - name: Royal flush
            cards: [A♠, K♠, Q♠, J♠, 10♠]
          - name: Straight flush
            cards: [9♥, 8♥, 7♥, 6♥, 5♥]
          - name: Four of a kind
            cards: [Q♠, Q♥, Q♣, Q♦, 5♠]
          - name: Full house
            cards: [9♠, 9♥, 9♣, K♦, K♠]
          - name: Flush
            cards: [Q♦, 10♦, 7♦, 4♦, 2♦]
          - name: Straight
            cards: [10♣, 9♦, 8♠, 7♥, 6♣]
          - name: Three of a kind
            cards: [7♠, 7♥, 7♣, K♦, 3♠]
          - name: Two pair
            cards: [J♣, J♥, 4♠, 4♦, A♣]
          - name: Pair
            cards: [K♥, K♠, 9♦, 6♣, 2♥]
          - name: High card
            cards: [A♠, J♦, 8♣, 6♥, 3♠]
          rules_version: 2
          rules:
            small_blind: 25
            big_blind: 50
            buy_in: 5000
            min_seats: 2
            max_seats: 9
            hands: 5
            quick_match_seats: 6
            dead_blinds: true
            turn_seconds: 45.0
            quick_match_seconds: 20.0
            reactions: [hello, good_luck, nice_hand, well_played, wow, oops, thanks, good_game]
          dealing_order: []
          has_review: true
          buy_in: 5000
          seats:
            least: 2
            most: 9
          usual_terms:
          - format: match
            stakes:
              small_blind: 25
              big_blind: 50
              ante: 0
            buy_in: 5000
            turn_seconds: 45
            time_bank_seconds: 0
            computers: true
            watchers: false
            hands: 5
          - format: cash
            stakes:
              small_blind: 25
              big_blind: 50
              ante: 0
            buy_in: 5000
            turn_seconds: 45
            time_bank_seconds: 0
            computers: true
            watchers: false
            min_buy_in: 1000
          - format: tournament
            stakes:
              small_blind: 25
              big_blind: 50
              ante: 0
            buy_in: 5000
            turn_seconds: 45
            time_bank_seconds: 0
            computers: true
            watchers: false
            chips: 5000
            levels:
            - small_blind: 25
              big_blind: 50
              ante: 0
            - small_blind: 50
              big_blind: 100
              ante: 0
            - small_blind: 75
              big_blind: 150
              ante: 0
            - small_blind: 100
              big_blind: 200
              ante: 0
            - small_blind: 150
              big_blind: 300
              ante: 0
            - small_blind: 200
              big_blind: 400
              ante: 0
            - small_blind: 300
              big_blind: 600
              ante: 0
            - small_blind: 400
              big_blind: 800
              ante: 0
            - small_blind: 600
              big_blind: 1200
              ante: 0
            - small_blind: 800
              big_blind: 1600
              ante: 0
            - small_blind: 1200
              big_blind: 2400
              ante: 0
            - small_blind: 2000
              big_blind: 4000
              ante: 0
            - small_blind: 3000
              big_blind: 6000
              ante: 0
            - small_blind: 5000
              big_blind: 10000
              ante: 0
            payouts: [65, 35]
            hands_per_level: 8
          enabled: true
          reason: null
          action_schemas:
            fold:
              title: Fold
              type: object
              properties: {}
              additionalProperties: false
            check:
              title: Check
              type: object
              properties: {}
              additionalProperties: false
            call:
              title: Call
              type: object
              properties:
                amount:
                  type: integer
                  minimum: 0
                  maximum: 9007199254740991
                  description: If given, it must be the amount offered.
                  title: Amount
              additionalProperties: false
            raise:
              title: Raise
              type: object
              properties:
                to:
                  type: integer
                  minimum: 0
                  maximum: 9007199254740991
                  description: Your total for this betting round, from `min_to` to `max_to`.
                  title: To
                  default: 0
              required: [to]
              additionalProperties: false
            all_in:
              title: All in
              type: object
              properties:
                amount:
                  type: integer
                  minimum: 0
                  maximum: 9007199254740991
                  description: If given, it must be the amount offered.
                  title: Amount
              additionalProperties: false
          links:
            self: /v1/games/holdem
            rooms: /v1/games/holdem/rooms
            invite: /v1/games/holdem/invites/{code}
            watch: /v1/games/holdem/invites/{code}/watch
            join: /v1/games/holdem/rooms/{id}/join
            watch_room: /v1/games/holdem/rooms/{id}/watch
            room: /v1/games/holdem/rooms/{id}
            ready: /v1/games/holdem/rooms/{id}/ready
            start: /v1/games/holdem/rooms/{id}/start
            actions: /v1/games/holdem/rooms/{id}/actions
            next_hand: /v1/games/holdem/rooms/{id}/next-hand
            away: /v1/games/holdem/rooms/{id}/away
            reclaim: /v1/games/holdem/rooms/{id}/reclaim
            reactions: /v1/games/holdem/rooms/{id}/reactions
            leave: /v1/games/holdem/rooms/{id}/leave
            member: /v1/games/holdem/rooms/{id}/members/{player_id}
            close: /v1/games/holdem/rooms/{id}/close
            seat: /v1/games/holdem/house-tables/{id}/seat
            buy_in: /v1/games/holdem/rooms/{id}/buy-in
            end: /v1/games/holdem/rooms/{id}/end
            pause: /v1/games/holdem/rooms/{id}/pause
            resume: /v1/games/holdem/rooms/{id}/resume
            quick_match: /v1/games/holdem/quick-match
            tournaments: /v1/games/holdem/tournaments
            tournament: /v1/games/holdem/tournaments/{id}
            tournament_invite: /v1/games/holdem/tournament-invites/{code}
            tournament_entries: /v1/games/holdem/tournaments/{id}/entries
            tournament_entry: /v1/games/holdem/tournaments/{id}/entries/mine
            tournament_start: /v1/games/holdem/tournaments/{id}/start
            tournament_pause: /v1/games/holdem/tournaments/{id}/pause
            tournament_resume: /v1/games/holdem/tournaments/{id}/resume
            tournament_cancel: /v1/games/holdem/tournaments/{id}/cancel
            tournament_draws: /v1/games/holdem/tournaments/{id}/draws
            tournament_calendar: /v1/games/holdem/tournaments/{id}/calendar
            tournament_presets: /v1/games/holdem/tournament-presets
            tournament_plans: /v1/games/holdem/tournament-plans
            table: /static/games/holdem/table.js
          terms_schema:
            title: Terms
            type: object
            properties:
              format:
                type: string
                enum: [match, cash, tournament]
                default: match
                title: Format
              stakes:
                description: A tournament's first.
                type: object
                properties:
                  small_blind:
                    type: integer
                    minimum: 1
                    maximum: 100000000
                    description: At most the big blind.
                    default: 25
                    title: Small blind
                  big_blind:
                    type: integer
                    minimum: 1
                    maximum: 100000000
                    default: 50
                    title: Big blind
                  ante:
                    type: integer
                    minimum: 0
                    maximum: 100000000
                    description: From everyone dealt in. At most the big blind.
                    default: 0
                    title: Ante
                required: [big_blind, small_blind]
                additionalProperties: false
                title: Stakes
              buy_in:
                type: integer
                minimum: 1
                maximum: 1000000
                description: What a seat costs. At a cash table, the most.
                title: Buy-in
                default: 5000
              hands:
                type: integer
                minimum: 1
                maximum: 200
                description: In a match, at most.
                title: Hands
                default: 5
              min_buy_in:
                type: integer
                minimum: 1
                maximum: 1000000
                description: At a cash table. A fifth of the buy-in unless given, and two big blinds at
                  least, or twenty with computers.
                title: Least buy-in
              chips:
                type: integer
                minimum: 1
                maximum: 10000000
                description: 'Each seat''s in a tournament: two big blinds at least. 5,000 unless given.'
                title: Chips
              levels:
                type: array
                minItems: 1
                maxItems: 50
                description: A tournament's, never falling. Then they double.
                items:
                  type: object
                  properties:
                    small_blind:
                      type: integer
                      minimum: 1
                      maximum: 100000000
                      description: At most the big blind.
                      default: 25
                      title: Small blind
                    big_blind:
                      type: integer
                      minimum: 1
                      maximum: 100000000
                      default: 50
                      title: Big blind
                    ante:
                      type: integer
                      minimum: 0
                      maximum: 100000000
                      description: From everyone dealt in. At most the big blind.
                      default: 0
                      title: Ante
                  required: [big_blind, small_blind]
                  additionalProperties: false
                title: Levels
              hands_per_level:
                type: integer
                minimum: 1
                maximum: 100
                description: In a tournament. 8 unless given.
                title: Hands a level
              payouts:
                type: [array, 'null']
                minItems: 1
                maxItems: 10
                description: A tournament's prizes, in percentages that add up to 100 and never rise.
                  Null goes by how many enter. The winner of up to 3 takes all, up to 6 share 65 and 35,
                  and more 50, 30, 20.
                title: Prizes
                items:
                  type: integer
                  minimum: 1
                  maximum: 100
              turn_seconds:
                type: integer
                minimum: 10
                maximum: 300
                description: The server's unless given.
                title: Seconds a turn
              time_bank_seconds:
                type: integer
                minimum: 0
                maximum: 300
                description: For turns that run over.
                title: Time bank
                default: 0
              computers:
                type: boolean
                description: They fill the empty seats, on the terms that the house pays for.
                default: true
                title: Computers
              watchers:
                type: boolean
                description: Anyone with the invite may watch.
                default: false
                title: Watchers
            additionalProperties: false
          tournament_terms_schema:
            title: Terms
            type: object
            properties:
              format:
                type: string
                enum: [tournament]
                title: Format
              stakes:
                description: The first level's.
                type: object
                properties:
                  small_blind:
                    type: integer
                    minimum: 1
                    maximum: 100000000
                    description: At most the big blind.
                    default: 25
                    title: Small blind
                  big_blind:
                    type: integer
                    minimum: 1
                    maximum: 100000000
                    default: 50
                    title: Big blind
                  ante:
                    type: integer
                    minimum: 0
                    maximum: 100000000
                    description: From everyone dealt in. At most the big blind.
                    default: 0
                    title: Ante
                required: [big_blind, small_blind]
                additionalProperties: false
                title: Stakes
              buy_in:
                type: integer
                minimum: 0
                maximum: 1000000
                description: For each entry. It may be 0.
                title: Buy-in
                default: 5000
              chips:
                type: integer
                minimum: 1
                maximum: 10000000
                description: 'Each seat''s in a tournament: two big blinds at least. 5,000 unless given.'
                title: Chips
              levels:
                type: array
                minItems: 1
                maxItems: 50
                description: A tournament's, never falling. Then they double.
                items:
                  type: object
                  properties:
                    small_blind:
                      type: integer
                      minimum: 1
                      maximum: 100000000
                      description: At most the big blind.
                      default: 25
                      title: Small blind
                    big_blind:
                      type: integer
                      minimum: 1
                      maximum: 100000000
                      default: 50
                      title: Big blind
                    ante:
                      type: integer
                      minimum: 0
                      maximum: 100000000
                      description: From everyone dealt in. At most the big blind.
                      default: 0
                      title: Ante
                  required: [big_blind, small_blind]
                  additionalProperties: false
                title: Levels
              payouts:
                type: [array, 'null']
                minItems: 1
                maxItems: 100
                description: A tournament's prizes, in percentages that add up to 100 and never rise.
                  Null goes by how many enter. Up to 20 entries play for a room's usual prizes. Of more,
                  about one in six is paid.
                title: Prizes
                items:
                  type: integer
                  minimum: 1
                  maximum: 100
              level_minutes:
                type: integer
                minimum: 1
                maximum: 120
                title: Minutes a level
                default: 10
              late_levels:
                type: integer
                minimum: 0
                maximum: 50
                description: Entry stays open until this level ends. Unless given it closes at the start,
                  or with re-entries after level 3.
                title: Late entry
              re_entries:
                type: integer
                minimum: 0
                maximum: 10
                description: For each player, after busting.
                title: Re-entries
                default: 0
              break_every:
                type: integer
                minimum: 0
                maximum: 50
                description: So many levels. With 0, there are none.
                title: A break every
                default: 0
              break_minutes:
                type: integer
                minimum: 1
                maximum: 60
                title: Minutes a break
                default: 5
              turn_seconds:
                type: integer
                minimum: 10
                maximum: 300
                description: The server's unless given.
                title: Seconds a turn
              time_bank_seconds:
                type: integer
                minimum: 0
                maximum: 300
                description: For turns that run over.
                title: Time bank
                default: 0
              computers:
                type: boolean
                enum: [false]
                description: Only false.
                title: Computers
            additionalProperties: false
        - id: caribbean-stud
          name: Caribbean Stud
          format: house
          summary: Your five cards against the dealer's. See one of theirs, then bet or fold.
          how_to_play:
          - 'Choose an ante of 1 to 1,000 coins. The deal commits three antes from your wallet: the ante,
            and two more in reserve so that you can always afford the bet.'
          - You and the dealer get five cards each. You see your own and one of the dealer's.
          - Fold, and you lose the ante and get the reserve back. Or bet the reserve, exactly twice the
            ante, and see the dealer's hand. There is no timer.
          - The dealer qualifies with ace-king or better. If the dealer does not, your ante wins 1 to
            1 and your bet is returned, whatever you hold.
          - If the dealer qualifies, the better hand wins. A win pays the ante 1 to 1 and the bet by the
            pay table. A loss takes both, and a tie returns both.
          - If the two hands are of the same kind, the higher cards win, and then the spare cards, called
            kickers, from the top down. K-K-9-5-4 beats K-K-9-5-3 on the last kicker. Suits never matter.
          emblem: [9♦, 10♦, J♦, Q♦, K♦]
          hand_rankings:
          - name: Royal flush
            cards: [A♠, K♠, Q♠, J♠, 10♠]
          - name: Straight flush
            cards: [9♥, 8♥, 7♥, 6♥, 5♥]
          - name: Four of a kind
            cards: [Q♠, Q♥, Q♣, Q♦, 5♠]
          - name: Full house
            cards: [9♠, 9♥, 9♣, K♦, K♠]
          - name: Flush
            cards: [Q♦, 10♦, 7♦, 4♦, 2♦]
          - name: Straight
            cards: [10♣, 9♦, 8♠, 7♥, 6♣]
          - name: Three of a kind
            cards: [7♠, 7♥, 7♣, K♦, 3♠]
          - name: Two pair
            cards: [J♣, J♥, 4♠, 4♦, A♣]
          - name: Pair
            cards: [K♥, K♠, 9♦, 6♣, 2♥]
          - name: High card
            cards: [A♠, J♦, 8♣, 6♥, 3♠]
          rules_version: 1
          rules:
            min_ante: 1
            max_ante: 1000
            chips: [1, 5, 25, 100, 500]
            reserve_antes: 2
            qualifier:
              name: ace-king
              weakest_ranks: AK432
            pay_table:
            - hand: royal_flush
              name: Royal flush
              pays: 500
            - hand: straight_flush
              name: Straight flush
              pays: 50
            - hand: four_of_a_kind
              name: Four of a kind
              pays: 20
            - hand: full_house
              name: Full house
              pays: 7
            - hand: flush
              name: Flush
              pays: 5
            - hand: straight
              name: Straight
              pays: 4
            - hand: three_of_a_kind
              name: Three of a kind
              pays: 3
            - hand: two_pair
              name: Two pair
              pays: 2
            - hand: other
              name: Any other hand
              pays: 1
            house_edge: 0.0515704225406408
            theoretical_return: 0.9747761397156295
            strategy: 'Optimal play: always bet a pair or better, always fold less than ace-king, and
              with ace-king follow the advice, which weighs your cards against the dealer''s up card.'
          dealing_order: []
          has_review: true
          enabled: true
          reason: null
          action_schemas:
            bet:
              title: Bet
              type: object
              properties:
                amount:
                  type: integer
                  minimum: 0
                  maximum: 9007199254740991
                  description: If given, it must be the amount offered.
                  title: Amount
              additionalProperties: false
            fold:
              title: Fold
              type: object
              properties: {}
              additionalProperties: false
          links:
            self: /v1/games/caribbean-stud
            next_deal: /v1/games/caribbean-stud/next-deal
            hands: /v1/games/caribbean-stud/hands
            hand: /v1/games/caribbean-stud/hands/{id}
            actions: /v1/games/caribbean-stud/hands/{id}/actions
            advice: /v1/games/caribbean-stud/hands/{id}/advice
            table: /static/games/caribbean-stud/table.js
          options_schema:
            title: Deal
            type: object
            properties:
              ante:
                type: integer
                minimum: 1
                maximum: 1000
                description: 'In coins. The deal commits three times this: the ante, and a reserve for
                  the bet.'
                default: 100
                title: Ante
            required: [ante]
            additionalProperties: false
        next: null
        sandbox: false
        sign_up: open
    listHoldemSeatDraws:
      value:
        items:
        - at: '2027-01-15T19:33:35.500Z'
          occasion: start
          secret: a877a2785756acccdf1c94e65e7b7aa45246a650a77298d0c868846bea922c87
          next_commitment: c96f8ec80d50107bb0be22a5d32ee151a94a3e1096d57555f64ebc50146e5ef1
          seats:
          - player_id: 1a31ad40aa8a053524f66e4254a
            room_id: t1a31ad74baa68d619375d879ca7-1
            seat: 5
          - player_id: 1a31ad407ba7aacd44693679dc7
            room_id: t1a31ad74baa68d619375d879ca7-1
            seat: 4
          free_seats:
            t1a31ad74baa68d619375d879ca7-1: [0, 1, 2, 3, 4, 5]
    listHoldemTournamentPresets:
      value:
        items:
        - terms:
            format: tournament
            stakes:
              small_blind: 25
              big_blind: 50
              ante: 0
            buy_in: 5000
            turn_seconds: 45
            time_bank_seconds: 0
            computers: false
            watchers: false
            chips: 5000
            levels:
            - small_blind: 25
              big_blind: 50
              ante: 0
            - small_blind: 50
              big_blind: 100
              ante: 0
            - small_blind: 75
              big_blind: 150
              ante: 0
            - small_blind: 100
              big_blind: 200
              ante: 0
            - small_blind: 150
              big_blind: 300
              ante: 0
            - small_blind: 200
              big_blind: 400
              ante: 0
            - small_blind: 300
              big_blind: 600
              ante: 0
            - small_blind: 400
              big_blind: 800
              ante: 0
            - small_blind: 600
              big_blind: 1200
              ante: 0
            - small_blind: 800
              big_blind: 1600
              ante: 0
            - small_blind: 1200
              big_blind: 2400
              ante: 0
            - small_blind: 2000
              big_blind: 4000
              ante: 0
            - small_blind: 3000
              big_blind: 6000
              ante: 0
            - small_blind: 5000
              big_blind: 10000
              ante: 0
            payouts: null
            level_minutes: 5
            late_levels: 3
            re_entries: 0
            break_every: 0
            break_minutes: 5
          minutes: 40
          levels:
          - number: 1
            stakes:
              small_blind: 25
              big_blind: 50
              ante: 0
            starts_after: 0
            break_follows: false
          - number: 2
            stakes:
              small_blind: 50
              big_blind: 100
              ante: 0
            starts_after: 5
            break_follows: false
          - number: 3
            stakes:
              small_blind: 75
              big_blind: 150
              ante: 0
            starts_after: 10
            break_follows: false
          - number: 4
            stakes:
              small_blind: 100
              big_blind: 200
              ante: 0
            starts_after: 15
            break_follows: false
          - number: 5
            stakes:
              small_blind: 150
              big_blind: 300
              ante: 0
            starts_after: 20
            break_follows: false
          - number: 6
            stakes:
              small_blind: 200
              big_blind: 400
              ante: 0
            starts_after: 25
            break_follows: false
          - number: 7
            stakes:
              small_blind: 300
              big_blind: 600
              ante: 0
            starts_after: 30
            break_follows: false
          - number: 8
            stakes:
              small_blind: 400
              big_blind: 800
              ante: 0
            starts_after: 35
            break_follows: false
          prizes: [19500, 10500]
          id: quick
          name: Quick
        - terms:
            format: tournament
            stakes:
              small_blind: 25
              big_blind: 50
              ante: 0
            buy_in: 5000
            turn_seconds: 45
            time_bank_seconds: 0
            computers: false
            watchers: false
            chips: 5000
            levels:
            - small_blind: 25
              big_blind: 50
              ante: 0
            - small_blind: 50
              big_blind: 100
              ante: 0
            - small_blind: 75
              big_blind: 150
              ante: 0
            - small_blind: 100
              big_blind: 200
              ante: 0
            - small_blind: 150
              big_blind: 300
              ante: 0
            - small_blind: 200
              big_blind: 400
              ante: 0
            - small_blind: 300
              big_blind: 600
              ante: 0
            - small_blind: 400
              big_blind: 800
              ante: 0
            - small_blind: 600
              big_blind: 1200
              ante: 0
            - small_blind: 800
              big_blind: 1600
              ante: 0
            - small_blind: 1200
              big_blind: 2400
              ante: 0
            - small_blind: 2000
              big_blind: 4000
              ante: 0
            - small_blind: 3000
              big_blind: 6000
              ante: 0
            - small_blind: 5000
              big_blind: 10000
              ante: 0
            payouts: null
            level_minutes: 10
            late_levels: 4
            re_entries: 0
            break_every: 6
            break_minutes: 5
          minutes: 60
          levels:
          - number: 1
            stakes:
              small_blind: 25
              big_blind: 50
              ante: 0
            starts_after: 0
            break_follows: false
          - number: 2
            stakes:
              small_blind: 50
              big_blind: 100
              ante: 0
            starts_after: 10
            break_follows: false
          - number: 3
            stakes:
              small_blind: 75
              big_blind: 150
              ante: 0
            starts_after: 20
            break_follows: false
          - number: 4
            stakes:
              small_blind: 100
              big_blind: 200
              ante: 0
            starts_after: 30
            break_follows: false
          - number: 5
            stakes:
              small_blind: 150
              big_blind: 300
              ante: 0
            starts_after: 40
            break_follows: false
          - number: 6
            stakes:
              small_blind: 200
              big_blind: 400
              ante: 0
            starts_after: 50
            break_follows: true
          prizes: [19500, 10500]
          id: evening
          name: An evening
        - terms:
            format: tournament
            stakes:
              small_blind: 25
              big_blind: 50
              ante: 0
            buy_in: 5000
            turn_seconds: 45
            time_bank_seconds: 0
            computers: false
            watchers: false
            chips: 10000
            levels:
            - small_blind: 25
              big_blind: 50
              ante: 0
            - small_blind: 50
              big_blind: 100
              ante: 0
            - small_blind: 75
              big_blind: 150
              ante: 0
            - small_blind: 100
              big_blind: 200
              ante: 0
            - small_blind: 150
              big_blind: 300
              ante: 0
            - small_blind: 200
              big_blind: 400
              ante: 0
            - small_blind: 300
              big_blind: 600
              ante: 0
            - small_blind: 400
              big_blind: 800
              ante: 0
            - small_blind: 600
              big_blind: 1200
              ante: 0
            - small_blind: 800
              big_blind: 1600
              ante: 0
            - small_blind: 1200
              big_blind: 2400
              ante: 0
            - small_blind: 2000
              big_blind: 4000
              ante: 0
            - small_blind: 3000
              big_blind: 6000
              ante: 0
            - small_blind: 5000
              big_blind: 10000
              ante: 0
            payouts: null
            level_minutes: 15
            late_levels: 4
            re_entries: 0
            break_every: 4
            break_minutes: 5
          minutes: 110
          levels:
          - number: 1
            stakes:
              small_blind: 25
              big_blind: 50
              ante: 0
            starts_after: 0
            break_follows: false
          - number: 2
            stakes:
              small_blind: 50
              big_blind: 100
              ante: 0
            starts_after: 15
            break_follows: false
          - number: 3
            stakes:
              small_blind: 75
              big_blind: 150
              ante: 0
            starts_after: 30
            break_follows: false
          - number: 4
            stakes:
              small_blind: 100
              big_blind: 200
              ante: 0
            starts_after: 45
            break_follows: true
          - number: 5
            stakes:
              small_blind: 150
              big_blind: 300
              ante: 0
            starts_after: 65
            break_follows: false
          - number: 6
            stakes:
              small_blind: 200
              big_blind: 400
              ante: 0
            starts_after: 80
            break_follows: false
          - number: 7
            stakes:
              small_blind: 300
              big_blind: 600
              ante: 0
            starts_after: 95
            break_follows: false
          prizes: [19500, 10500]
          id: deep
          name: Long and deep
    listLobbyTables:
      value:
        items:
        - id: 1a31ad54616474eb371cf34c04a
          game: holdem
          terms:
            format: match
            stakes:
              small_blind: 25
              big_blind: 50
              ante: 0
            buy_in: 5000
            turn_seconds: 45
            time_bank_seconds: 0
            computers: true
            watchers: true
            hands: 5
          seats: 6
          people: 1
          free_seats: 5
          club_id: null
          under_way: false
          host:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
            avatar: owl
          players:
          - id: 1a31ad407ba7aacd44693679dc7
            name: Player One
            avatar: owl
        next: null
    listMyClubs:
      value:
        items:
        - id: 1a31ad63a3a95b2a1eacf093a35
          name: Friday Night
          invite_code: ad15161d05e0300f0ef1ec0f
          role: owner
          owner:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          members: 2
          created_at: '2027-01-15T19:32:24.250Z'
        next: null
    listMyDisputes:
      value:
        items:
        - id: 1a31ad76608f99ba03310607229
          status: rejected
          hand_id: 1a31ad4117e8664df1692d9cff1
          game: caribbean-stud
          opened_at: '2027-01-15T19:33:41.000Z'
          closed_at: '2027-01-15T19:33:42.000Z'
          text: Was I paid in full?
          ruling: You were paid by the pay table.
        next: null
    listMyHands:
      value:
        items:
        - id: 1a31ad4117e8664df1692d9cff1
          game: caribbean-stud
          status: settled
          turn: null
          to_act: null
          legal_actions: []
          table:
            ante: 100
            player_cards: [8d, 9h, Ah, Jd, 7c]
            player_hand:
              category: high_card
              description: High card, ace-jack
              cards: [Ah, Jd, 9h, 8d, 7c]
            dealer_cards: [8h, 4d, 9s, Js, 3h]
          result:
            outcome: dealer_not_qualified
            explanation: 'Dealer does not qualify: ante wins, bet returned.'
            net: 100
            wagers:
            - name: ante
              amount: 100
              net: 100
            - name: bet
              amount: 200
              net: 0
            pay_row: null
            player_hand:
              category: high_card
              description: High card, ace-jack
              cards: [Ah, Jd, 9h, 8d, 7c]
            dealer_hand:
              category: high_card
              description: High card, jack-nine
              cards: [Js, 9s, 8h, 4d, 3h]
          explanation:
            headline: You win 100
            net: 100
            lines:
            - Ace-jack high, against the dealer's jack-nine high.
            - 'Dealer does not qualify: ante wins, bet returned.'
          void_reason: null
          commitment: fec7b3ee86aa685a57ac6f3bad70c1119d83dba7954008fed98ea0022663cf12
          players:
          - seat: 0
            kind: human
            player:
              id: 1a31ad407ba7aacd44693679dc7
              name: Player One
            name: Player One
          moves:
          - seat: 0
            by: person
          opened_at: '2027-01-15T19:30:02.750Z'
          finished_at: '2027-01-15T19:30:04.000Z'
          you: 0
          net: 100
          for_chips: false
          match_id: null
          tournament_id: null
          hand_number: null
          proof:
            version: 1
            commitment: fec7b3ee86aa685a57ac6f3bad70c1119d83dba7954008fed98ea0022663cf12
            client_seeds:
            - seat: 0
              seed: 9f86d081884c7d659a2feaa0c55ad015
            hashes: [bc4a25da368aae204e905c99ed848d2081dee054b4fc369810143764432a17e8, 9318f8f8c035162c1a6265a969017e1ee2f9dbbf932062f984318f2de6df72d8,
              eac8cbd79fb0c04bcbf49c6875fc0e26a01b7059f3cab9d31a6bba563083919c, 9cab6296e81684095597ffd10a2e7a48d7839c48c2e01a3c870f7f2bdc58bd84,
              44f6217edb6076ac8b8623258f66b8f0eb9598f316ae5a927eb0389c10f4f476, 039b814599ac780d276e084272f6211fac3421322a8ffea0d8e45745bce6aae0,
              ee9b99014395e0abcb36e3024c6a8f9f3824b461b6aafbdb8519ade0f6a2f44b, ab337a1361965cab70440c2575c09fb3f2b5255a975e7350bb9736e21e0638c9,
              2bb78273946c5229aef6fa88525e8260889fb4ab0ac33ce3f157c8d0620f9bab, 771d3460124bf897bee13d507e2b6963da797458e40d7b8c5e2fb16316a203cb,
              0403e8743dd71cf410e273d9501d4e91daea4dadacf79df85d887faa58d11319, 62a83e58cf826b7f2464cf153b88908ff55dfeba7fc458000fe6ac86c69bbe5d,
              62194d36bd3c89dcb3c5675ad4d74dfee805bc8989117101a8e80a4b6a9f08b8, b0ada0e48082fec7966259c1fe3e4de8282e47e1801e24209a1eb90087e42c15,
              865742c7b4a209be6bd2c3ca527aac61c9c758379ddddef5bcb6b68305c215a3, 33ef464deb385e10f7328b0ef850031c461784cd74c93c2bd82b1e05ad2c5383,
              4609ba491c12ece48fea19ff28edb1acf5ebaf07e122d70e2b34e93322c30567, 4b298e86be9096b37a015bc273ac1373a977fdb0063c2a0ed4697f2ae85ed7c4,
              dd6bcce9c0a7be6b6e0f909033ca8451ba23bef7375bae106f405586c4aaa714, 3d60a202dc49e96608e5b4d7f8c208c2b7a3391411fe5620e8c5e29b2c50ec60,
              7c4ede9fc39a8564d65c5699f01c1d001b0209f9f3981b16ee9eb67a33e8c9fd, f5c9b674e90bce2d023d6648217d5f8de55e88aa40a9135ff3e8578cb45f5f9f,
              b51829eb0c24febbe6532500d4af6a7d90b7f94a880e560098afa9da70147b15, 6cd567b34b6ad90b611d7c1d78386823223ab031213c52a486c162a9260bb434,
              f3b709974ddb9040a9f837b5b23a4230adc4f94bb166f17a6065062489309a8b, ad3586081ca85462e45c284aa7223c2b49b1b2f8be502b36758cc9d7d2be49cd,
              c1e11319428847dadbd6e820dda82d63e341ae2d4ad104559c6b94e857ab1ee1, 56b4e8e80eb5a6c3ff9fa51a068eeb63dec056b2f4cf48f580604b32afcf84df,
              48f75481037dca7de35b7c880ed000f2df1ff7e75a01d3c37b04ab5107d92937, 876f3d7535543cbf2bc1ddc66e6cb82e8774bd20b835988717577d87dc00ca41,
              55b31f01364ac8be828d75e510573ae44a9d3615acac20ad6d7bd643a536af19, b07b330e4ec290b49ed12105a9ddcb91cbc7dba3bf55aa58073a67fba5fdd37f,
              b7bbd9ac42aa4133a302eeff6e4c5db8ab58f4735582de13dbb11d1c2f5ceb58, 566050008f57aa2ac1d81afaf38748cbf9252383def6cf17691175a9c36b19b3,
              c10352a9be0ad3c7a329cbae3ee5830fdbdb88cdeb7323ab0222d9f472d900d1, 41edc7dbf3758b41d11f6dc191803dd5efe1cb5b7682af9f3116c5dcf17e5bf0,
              ea0a9c5d75ede28d47783b658671712469989ee9e393da60062c96036c6d09cc, ae327924077de58319ac4348a598047144f4c07b97ddc1231c9522d23990e81c,
              5ebb1fdec6ae660cc8617d4f1cda3bd1fa7cd4f7691231a04e852a19b3bd6e87, 9404e68fbc9186aa0c1414a6f33e74093d47179807a1d60676c6e8a264cd0d40,
              7d61c661ac3c8abbcedd08397fd89ef52bf4a641e345dc20c807b54a093bd74f, c89942e408f19ab3a587bcddaf881cbfe18c8e4b60e54b1807c8223164657cb5,
              32b901c0171d837b5132f5e6fcd12047970e76639af799579f30b5abd072ecbe, dd7988a108fed68c38f008bac401b98abfe9bf32bb68ec0e10fbbfd3cc5e3512,
              37364b858c7a4ed7aff3e48f701490d64cd59aa8aca5301aad92a99c5336e8de, 6cfe89b59ede0087a4936d6545410b25bc8a04c41611c2008a5b677302c95039,
              6b43f290eb12b2f0e4fea1c7673cf00a2a112e987d37a1df28f166a1ec397ec1, 8dbd5d1c046361236daa3810eca4170533acae7c6dfc1e6f2ffa26322edb5a81,
              955edfa3e7ba8d030b29e4999a317bf71e0d6e196be51b2301599f6cff998e2a, 3751b9c5019c8f567d87ce00c222526fe1e2cd40422b1bf9cfb65b8316a31d52,
              b07aff00f751ac48020abffd6165fdc794715b94d272c2faa00a3036ec4ae7bd, 3372714999b499a1f6b2deef9b8b4ef582ead76bc7ea7dd71a0edf287a5c2167]
            cards:
            - card: 8d
              index: 0
              position: 34
              salt: e45ebb71fa0864cde1ee221c135e003b
            - card: 9h
              index: 1
              position: 16
              salt: aa455f48aa8703436e8b7beb942822a7
            - card: Ah
              index: 2
              position: 8
              salt: 4c04f4595b4ec63f8489ddb992acae9a
            - card: Jd
              index: 3
              position: 5
              salt: f77cc367ce398ff09c56da8e8753137c
            - card: 7c
              index: 4
              position: 28
              salt: b2fa984df25277347ee76b592b281dbc
            - card: 8h
              index: 5
              position: 49
              salt: 5aff66f394eed394f95d4404e04e54ab
            - card: 4d
              index: 6
              position: 48
              salt: d67c068b45c7371f56faec11b018e4ce
            - card: 9s
              index: 7
              position: 37
              salt: aea5c1b8bbb113eba716dbca545ccdca
            - card: Js
              index: 8
              position: 39
              salt: 80fe48a284f047da7449750eac64f6b1
            - card: 3h
              index: 9
              position: 47
              salt: aa5b7fc3b2664368bf6077230c517d0d
        next: null
    listMyMatches:
      value:
        items:
        - id: 1a31ad433ac9bb5c749cad5586e
          game: holdem
          room_id: 1a31ad42cd622b1248223b9f331
          club_id: null
          listed: false
          house_table: null
          visibility: private
          buy_in: 5000
          hands_dealt: 5
          voided_hands: 0
          started_at: '2027-01-15T19:30:11.500Z'
          finished_at: '2027-01-15T19:30:16.250Z'
          standings:
          - seat: 0
            kind: human
            player:
              id: 1a31ad407ba7aacd44693679dc7
              name: Player One
            name: Player One
            stack: 5050
            net: 50
            paid_out: 5050
            owed: 0
            written_off: 0
          - seat: 1
            kind: human
            player:
              id: 1a31ad40aa8a053524f66e4254a
              name: Player Two
            name: Player Two
            stack: 4950
            net: -50
            paid_out: 4950
            owed: 0
            written_off: 0
          format: match
          stakes: null
          ledger: null
          net: 50
        next: null
    listMyTournaments:
      value:
        items:
        - id: t1a31ad74baa68d619375d879ca7
          game: holdem
          name: Friday night
          status: running
          club_id: 1a31ad63a3a95b2a1eacf093a35
          starts_at: null
          repeats: false
          finished_at: null
          buy_in: 100
          table_size: 6
          entrants: 2
          you_are_organiser: true
          your_status: playing
          your_place: null
          your_prize: null
        - id: t1a31ad749b65a1ab1ecea4b5b2a
          game: holdem
          name: Friday night
          status: cancelled
          club_id: null
          starts_at: null
          repeats: false
          finished_at: '2027-01-15T19:33:34.000Z'
          buy_in: 100
          table_size: 6
          entrants: 0
          you_are_organiser: true
          your_status: null
          your_place: null
          your_prize: null
        next: null
    listNotices:
      value:
        items:
        - id: 1a31ad5403addc9116952f282dc
          at: '2027-01-15T19:30:24.750Z'
          type: cashed_out
          text: You bought in for 1,000 and cashed out 990. You lost 10 coins.
          by: member
          reason: null
          coins: -10
          game: holdem
          room_id: 1a31ad44a2234b5920687acf50a
          match_id: 1a31ad44c16dd855be578d0e7f6
          hand_id: 1a31ad44c16f8ae69f4ccb92249
          club_id: null
          dispute_id: null
          tournament_id: null
        next: '4'
    listOpenHands:
      value:
        items:
        - id: 1a31ad4117e8664df1692d9cff1
          game: caribbean-stud
          status: open
          room_id: null
          match_id: null
          players:
          - seat: 0
            kind: human
            player:
              id: 1a31ad407ba7aacd44693679dc7
              name: Player One
            name: Player One
          opened_at: '2027-01-15T19:30:02.750Z'
          void_reason: null
          for_chips: false
        next: null
    listOpenRooms:
      value:
        items:
        - id: 1a31ad771c0244a30980918e81c
          game: holdem
          visibility: private
          status: lobby
          format: match
          tournament_id: null
          seats:
          - seat: 0
            kind: human
            player:
              id: 1a31ad407ba7aacd44693679dc7
              name: Player One
            name: Player One
            avatar: owl
            ready: false
            silent: false
            covered: false
            cover_reason: null
            stack: 0
            sitting_out: false
            waits_for_blind: false
            plays_next: false
            posts_blind: false
            sits_out_next: false
            removed: false
            leaving: false
            kept_until: null
            chips_to_come: 0
            time_bank_seconds: 0
          - seat: 1
            kind: empty
            player: null
            name: null
            avatar: null
            ready: false
            silent: false
            covered: false
            cover_reason: null
            stack: 0
            sitting_out: false
            waits_for_blind: false
            plays_next: false
            posts_blind: false
            sits_out_next: false
            removed: false
            leaving: false
            kept_until: null
            chips_to_come: 0
            time_bank_seconds: 0
          match: null
          hand_id: null
          active_at: '2027-01-15T19:33:44.000Z'
        next: null
    listOperatorActions:
      value:
        items:
        - sequence: 54
          at: '2027-01-15T19:33:46.750Z'
          action: code_issued
          operator:
            id: 1a31ad406c0091affea6a87144a
            name: operator
          reason: null
          coins: null
          game: null
          hand_id: null
          room_id: null
          club_id: null
          tournament_id: null
        - sequence: 53
          at: '2027-01-15T19:33:45.000Z'
          action: room_closed
          operator:
            id: 1a31ad406c0091affea6a87144a
            name: operator
          reason: The club is closing for the night.
          coins: null
          game: holdem
          hand_id: null
          room_id: 1a31ad771c0244a30980918e81c
          club_id: null
          tournament_id: null
        - sequence: 50
          at: '2027-01-15T19:33:43.000Z'
          action: hand_voided
          operator:
            id: 1a31ad406c0091affea6a87144a
            name: operator
          reason: Dealt during maintenance.
          coins: null
          game: caribbean-stud
          hand_id: 1a31ad4117e8664df1692d9cff1
          room_id: null
          club_id: null
          tournament_id: null
        - sequence: 46
          at: '2027-01-15T19:33:38.750Z'
          action: hand_voided
          operator:
            id: 1a31ad406c0091affea6a87144a
            name: operator
          reason: Its club was closed.
          coins: null
          game: holdem
          hand_id: 1a31ad7508ca18d9a9ed88aac20
          room_id: null
          club_id: null
          tournament_id: null
        - sequence: 44
          at: '2027-01-15T19:33:38.750Z'
          action: tournament_stopped
          operator:
            id: 1a31ad406c0091affea6a87144a
            name: operator
          reason: Its club was closed.
          coins: null
          game: holdem
          hand_id: null
          room_id: null
          club_id: null
          tournament_id: t1a31ad74baa68d619375d879ca7
        next: null
    listOperatorInvites:
      value:
        items:
        - id: 1a31ad78642c16feba0c4829ee1
          code: 169df1a99692c201efebda47
          status: live
          reason: For a new colleague.
          operator:
            id: 1a31ad406c0091affea6a87144a
            name: operator
          uses: 1
          used: 0
          created_at: '2027-01-15T19:33:49.250Z'
          expires_at: '2027-01-22T19:33:49.250Z'
        next: null
    listReconciliations:
      value:
        items:
        - id: '2'
          status: finished
          percent: 100
          started_at: '2027-01-15T19:30:08.250Z'
          ended_at: '2027-01-15T19:30:08.250Z'
          failure: null
          report:
            balanced: true
            at: '2027-01-15T19:30:08.250Z'
            totals:
              in_wallets: 45100
              in_escrow: 0
              on_tables: 0
              committed: 0
              house: -45100
              house_losses: 0
              granted: 45000
              owed: 0
            counts:
              wallets: 2
              transactions: 5
              records: 4
              finished_hands: 1
              open_escrows: 0
            discrepancy_count: 0
            discrepancies: []
            rebuilt_wallets: []
        - id: '1'
          status: finished
          percent: 100
          started_at: '2027-01-15T19:30:07.500Z'
          ended_at: '2027-01-15T19:30:07.500Z'
          failure: null
          report:
            balanced: true
            at: '2027-01-15T19:30:07.500Z'
            totals:
              in_wallets: 45100
              in_escrow: 0
              on_tables: 0
              committed: 0
              house: -45100
              house_losses: 0
              granted: 45000
              owed: 0
            counts:
              wallets: 2
              transactions: 5
              records: 4
              finished_hands: 1
              open_escrows: 0
            discrepancy_count: 0
            discrepancies: []
            rebuilt_wallets: []
        next: null
    listReturns:
      value:
        items:
        - hands: 1
          wagered: 300
          paid: 400
          effective_hands: 1.0
          observed_return: 1.3333333333333333
          interval:
            confidence: 0.95
            low: 0.0
            high: 2.559771221453934
          within_interval: true
          game: caribbean-stud
          rules_version: 1
          theoretical_return: 0.9747761397156295
          strategy: 'Optimal play: always bet a pair or better, always fold less than ace-king, and with
            ace-king follow the advice, which weighs your cards against the dealer''s up card.'
          note: 'Under 10,000 effective hands the interval is only a rough guide: one rare win can carry
            the return far above it. Play worse than the strategy lowers the return.'
          looked_for:
          - A return further from the theory than luck explains.
          would_miss:
          - A fault that leaves the return between 0.00% and 255.98%.
          - A few rigged hands, faults that cancel out, and overpaying that weak play hides.
        next: null
        warnings: []
    listSeasonNights:
      value:
        items:
        - id: 1a31ad7353479f11f41d8fedd40
          tournament_id: null
          name: null
          game: holdem
          finished_at: '2027-01-15T19:33:29.500Z'
          results:
          - player:
              id: 1a31ad407ba7aacd44693679dc7
              name: Player One
            place: 1
            prize: 200
            points: 2
          - player:
              id: 1a31ad40aa8a053524f66e4254a
              name: Player Two
            place: 2
            prize: 0
            points: 1
        next: null
    listSeasons:
      value:
        items:
        - id: 1a31ad73052e160a733ddadea3d
          club_id: 1a31ad63a3a95b2a1eacf093a35
          name: Spring league
          started_at: '2027-01-15T19:33:27.250Z'
          ended_at: null
        next: null
    listSignOffs:
      value:
        items:
        - opening: 0
          movements: {}
          closing: 0
          id: 1a31ad78a2ac5c0d2f080662332
          month: 2000-01
          tz: Europe/London
          from: '2000-01-01T00:00:00.000Z'
          to: '2000-02-01T00:00:00.000Z'
          at: '2027-01-15T19:33:50.250Z'
          by:
            id: 1a31ad406c0091affea6a87144a
            name: operator
          note: null
          checkpoint: |
            casino-tables/c716691acdaba1b8
            58
            MaqKZmVQ7wmrznsonlHLRJnGYgDubKeZRIXVye4hLmQ=

            — casino-tables/c716691acdaba1b8 3ZykLkEojhR/uJpkax+zB4LBI/9Rx3ORIm/hjE5ZvcEo/jNqZeIkY0xleL6jDz8Lz6zZ04DaI6moLKKcs+F2c2cFhwM=
          sequence: 59
          lost_at: null
        next: null
    listTeams:
      value:
        items:
        - players: [1a31ad407ba7aacd44693679dc7, 1a31ad40aa8a053524f66e4254a]
          names:
          - Player One
          - Player Two
          hands: 7
          tournaments: 2
          won: 0
          won_in_tournaments: 0
          flagged: false
          too_few_to_tell: true
          signs: []
          untested: [soft_play, checked_down, giving_up, squeezing, folding_to_better]
          summary: 'Too few hands to tell: it takes 20 that can be judged, with a third player dealt in,
            and they have 0.'
        next: null
        warnings: []
        looked_for:
        - Two people who bet against the rest, but check even strong hands to each other.
        - Two people who raise the others out, and then check the hand down or fold strong hands to each
          other.
        - One raising over the other with weak cards while a third player is in, far more than over anyone
          else.
        - One folding, or not betting, when the other's hidden cards are better, while playing cards as
          good when they are worse.
        would_miss:
        - Pairs with under 20 hands together at a table of three or more, or who seldom meet in a pot.
        - Teams that do it in few of their hands, or who often bet and call each other for show. Honest
          hands water down a short spell, so try a shorter period too.
        - A team whose raises never drive the rest out, since it plays as two wild players do.
        - Only one of the two going easy, and rings of three or more who stay in the pot together.
        - Coins lost on purpose, which the transfers report looks for.
        - Moves made for someone who was absent or out of time, voided hands, and whatever happened outside
          the filters.
        pairs: 1
        flagged_pairs: 0
        pairs_too_few_to_tell: 1
        flag_below: 0.0001
    listTransfers:
      value:
        items:
        - from_player: 1a31ad40aa8a053524f66e4254a
          from_name: Player Two
          to_player: 1a31ad407ba7aacd44693679dc7
          to_name: Player One
          coins: 175
          hands: 7
          tournaments: 1
          flagged: false
          chance: null
          reason: null
        next: null
        warnings: []
        looked_for:
        - One person losing pots worth 2,500 coins or more to another, net, alone or as one of a group.
        - Pots that nearly all went one way and, in a game that can judge its hands, pots that were played
          recklessly, folded needlessly or overpaid.
        would_miss:
        - Losses under 2,500 coins to any one winner, however many accounts make them.
        - Dumping in a few large pots, or mixed with real play, or by going all in with any cards.
        - Partners who share their cards, go easy on each other or gang up on the rest. The teams report
          looks for those.
        - Coins passed through computers, or through a third player in a tournament.
        - Voided hands, and whatever happened outside the filters.
        pairs: 1
        flagged_pairs: 0
        flag_below: 0.0001
        from_computers: -20
        from_field: 0
        from_voids: 0
    listWalletEntries:
      value:
        items:
        - id: '59'
          amount: 100
          balance: 25255
          net: 0
          reason: prize
          at: '2027-01-15T19:33:38.750Z'
          game: holdem
          hand_id: null
          match_id: t1a31ad74baa68d619375d879ca7
          tournament_id: t1a31ad74baa68d619375d879ca7
        - id: '56'
          amount: 0
          balance: 25155
          net: null
          reason: void
          at: '2027-01-15T19:33:38.750Z'
          game: holdem
          hand_id: 1a31ad7508ca18d9a9ed88aac20
          match_id: t1a31ad74baa68d619375d879ca7-1
          tournament_id: t1a31ad74baa68d619375d879ca7
        - id: '54'
          amount: -100
          balance: 25155
          net: null
          reason: buy_in
          at: '2027-01-15T19:33:35.000Z'
          game: holdem
          hand_id: null
          match_id: t1a31ad74baa68d619375d879ca7
          tournament_id: t1a31ad74baa68d619375d879ca7
        - id: '49'
          amount: 200
          balance: 25255
          net: 100
          reason: prize
          at: '2027-01-15T19:33:29.500Z'
          game: holdem
          hand_id: null
          match_id: 1a31ad7353479f11f41d8fedd40
          tournament_id: null
        - id: '46'
          amount: -100
          balance: 25055
          net: null
          reason: buy_in
          at: '2027-01-15T19:33:28.500Z'
          game: holdem
          hand_id: null
          match_id: 1a31ad7353479f11f41d8fedd40
          tournament_id: null
        - id: '41'
          amount: 5025
          balance: 25155
          net: 25
          reason: cash_out
          at: '2027-01-15T19:32:27.500Z'
          game: holdem
          hand_id: null
          match_id: 1a31ad64110fb5f1b09c54c4d1f
          tournament_id: null
        - id: '38'
          amount: -5000
          balance: 20130
          net: null
          reason: buy_in
          at: '2027-01-15T19:32:26.000Z'
          game: holdem
          hand_id: null
          match_id: 1a31ad64110fb5f1b09c54c4d1f
          tournament_id: null
        - id: '34'
          amount: 990
          balance: 25130
          net: -10
          reason: cash_out
          at: '2027-01-15T19:31:29.500Z'
          game: holdem
          hand_id: null
          match_id: 1a31ad54cec5f257d5d7b8ea3c8
          tournament_id: null
        - id: '31'
          amount: -1000
          balance: 24140
          net: null
          reason: buy_in
          at: '2027-01-15T19:31:23.500Z'
          game: holdem
          hand_id: null
          match_id: 1a31ad54cec5f257d5d7b8ea3c8
          tournament_id: null
        - id: '27'
          amount: 990
          balance: 25140
          net: -10
          reason: cash_out
          at: '2027-01-15T19:30:24.750Z'
          game: holdem
          hand_id: null
          match_id: 1a31ad44c16dd855be578d0e7f6
          tournament_id: null
        - id: '18'
          amount: -1000
          balance: 24150
          net: null
          reason: buy_in
          at: '2027-01-15T19:30:17.750Z'
          game: holdem
          hand_id: null
          match_id: 1a31ad44c16dd855be578d0e7f6
          tournament_id: null
        - id: '15'
          amount: 5050
          balance: 25150
          net: 50
          reason: cash_out
          at: '2027-01-15T19:30:16.250Z'
          game: holdem
          hand_id: null
          match_id: 1a31ad433ac9bb5c749cad5586e
          tournament_id: null
        - id: '12'
          amount: -5000
          balance: 20100
          net: null
          reason: buy_in
          at: '2027-01-15T19:30:11.500Z'
          game: holdem
          hand_id: null
          match_id: 1a31ad433ac9bb5c749cad5586e
          tournament_id: null
        - id: '9'
          amount: 400
          balance: 25100
          net: 100
          reason: payout
          at: '2027-01-15T19:30:04.000Z'
          game: caribbean-stud
          hand_id: 1a31ad4117e8664df1692d9cff1
          match_id: null
          tournament_id: null
        - id: '7'
          amount: -300
          balance: 24700
          net: null
          reason: stake
          at: '2027-01-15T19:30:02.750Z'
          game: caribbean-stud
          hand_id: 1a31ad4117e8664df1692d9cff1
          match_id: null
          tournament_id: null
        - id: '5'
          amount: 5000
          balance: 25000
          net: null
          reason: gift
          at: '2027-01-15T19:30:01.750Z'
          game: null
          hand_id: null
          match_id: null
          tournament_id: null
        - id: '1'
          amount: 20000
          balance: 20000
          net: null
          reason: welcome
          at: '2027-01-15T19:30:00.250Z'
          game: null
          hand_id: null
          match_id: null
          tournament_id: null
        next: null
    lookUpAudit:
      value:
        player:
          id: 1a31ad407ba7aacd44693679dc7
          name: Player One
          balance: 25100
          committed: 0
          owed: 0
          created_at: '2027-01-15T19:30:00.250Z'
          suspended: false
          erased: false
        hand_id: null
        match_id: null
        is_tournament: false
        warnings: []
    makeOperatorInvite:
      value:
        id: 1a31ad78642c16feba0c4829ee1
        code: 169df1a99692c201efebda47
        status: live
        reason: For a new colleague.
        operator:
          id: 1a31ad406c0091affea6a87144a
          name: operator
        uses: 1
        used: 0
        created_at: '2027-01-15T19:33:49.250Z'
        expires_at: '2027-01-22T19:33:49.250Z'
    makeRecoveryCode:
      value:
        code: Y7Y6-ERXM-8JKG-J6BW-KZ97
    pauseHoldemRoom:
      value:
        id: 1a31ad44a2234b5920687acf50a
        game: holdem
        visibility: private
        status: playing
        terms:
          format: cash
          stakes:
            small_blind: 5
            big_blind: 10
            ante: 0
          buy_in: 1000
          turn_seconds: 45
          time_bank_seconds: 0
          computers: true
          watchers: true
          min_buy_in: 200
        listed: false
        club_id: null
        house_table: null
        tournament: null
        invite_code: 23dc695b88b881b263f32515
        you: 0
        you_are_watching: false
        you_are_host: true
        you_are_organiser: false
        you_may_start: false
        you_may_buy: null
        you_may_post: false
        paused: true
        resuming: false
        pause_seconds_left: 3600
        watchers: 0
        watching: []
        people_needed: 0
        creator: 0
        seats:
        - seat: 0
          kind: human
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          name: Player One
          avatar: owl
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 990
          sitting_out: false
          waits_for_blind: false
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 1
          kind: human
          player:
            id: 1a31ad40aa8a053524f66e4254a
            name: Player Two
          name: Player Two
          avatar: dog
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 600
          sitting_out: false
          waits_for_blind: true
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 2
          kind: computer
          player: null
          name: Metronome Bot
          avatar: null
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 995
          sitting_out: false
          waits_for_blind: false
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        start_blockers: []
        match:
          level: null
          prizes: null
          knocked_out: null
          id: 1a31ad44c16dd855be578d0e7f6
          hand_number: 1
          hands: 0
          buy_in: 1000
          standings: null
          voided_hands: 0
          ledger:
          - player:
              id: 1a31ad407ba7aacd44693679dc7
              name: Player One
            bought_in: 1000
            cashed_out: 0
            stack: 1000
            voids: 0
            owed: 0
            written_off: 0
            net: 0
          - player:
              id: 1a31ad40aa8a053524f66e4254a
              name: Player Two
            bought_in: 600
            cashed_out: 0
            stack: 600
            voids: 0
            owed: 0
            written_off: 0
            net: 0
          ending: false
          ended_early: false
          computers_cover: false
          seat_draw: null
        hand:
          id: 1a31ad44c16f8ae69f4ccb92249
          game: holdem
          status: open
          turn: 1a31ad44c16f8ae69f4ccb92249-1
          to_act: 2
          legal_actions: []
          table:
            button: 1
            small_blind_seat: 2
            big_blind_seat: 0
            small_blind: 5
            big_blind: 10
            ante: 0
            street: preflop
            board: []
            your_hand: King high
            pot: 15
            pots: []
            seats:
            - seat: 0
              cards: [6c, Ks]
              stack: 990
              bet: 10
              folded: false
              all_in: false
            - seat: 1
              cards: null
              stack: 1000
              bet: 0
              folded: true
              all_in: false
            - seat: 2
              cards: null
              stack: 995
              bet: 5
              folded: false
              all_in: false
            actions:
            - street: preflop
              seat: 1
              type: fold
              amount: 0
              to: 0
              all_in: false
          result: null
          explanation: null
          void_reason: null
          commitment: 7171ff2e77a06f2dc9865fee55fb0ab6d8c16d06b718dbca9599e7df552e6c23
          players:
          - seat: 0
            kind: human
            player:
              id: 1a31ad407ba7aacd44693679dc7
              name: Player One
            name: Player One
          - seat: 1
            kind: computer
            player: null
            name: Gizmo Bot
          - seat: 2
            kind: computer
            player: null
            name: Metronome Bot
          moves:
          - seat: 1
            by: computer
          opened_at: '2027-01-15T19:30:17.750Z'
          finished_at: null
        next_commitment: c069afa5f14ae395973f98cc108fa8921e7e5f33c4305426b885ba986a446882
        seat_commitment: null
        server_time: '2027-01-15T19:30:19.000Z'
        deadline: '2027-01-15T19:30:19.750Z'
        cursor: 16
        events: []
        resync: false
    pauseHoldemTournament:
      value:
        id: t1a31ad74baa68d619375d879ca7
        game: holdem
        name: Friday night
        status: paused
        organiser:
          id: 1a31ad407ba7aacd44693679dc7
          name: Player One
        club_id: 1a31ad63a3a95b2a1eacf093a35
        invite_code: 30bc2a56e611d44b2f302ba8
        table_size: 6
        terms:
          format: tournament
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          buy_in: 100
          turn_seconds: 45
          time_bank_seconds: 0
          computers: false
          watchers: false
          chips: 5000
          levels:
          - small_blind: 25
            big_blind: 50
            ante: 0
          - small_blind: 50
            big_blind: 100
            ante: 0
          - small_blind: 75
            big_blind: 150
            ante: 0
          - small_blind: 100
            big_blind: 200
            ante: 0
          - small_blind: 150
            big_blind: 300
            ante: 0
          - small_blind: 200
            big_blind: 400
            ante: 0
          - small_blind: 300
            big_blind: 600
            ante: 0
          - small_blind: 400
            big_blind: 800
            ante: 0
          - small_blind: 600
            big_blind: 1200
            ante: 0
          - small_blind: 800
            big_blind: 1600
            ante: 0
          - small_blind: 1200
            big_blind: 2400
            ante: 0
          - small_blind: 2000
            big_blind: 4000
            ante: 0
          - small_blind: 3000
            big_blind: 6000
            ante: 0
          - small_blind: 5000
            big_blind: 10000
            ante: 0
          payouts: null
          level_minutes: 10
          late_levels: 3
          re_entries: 0
          break_every: 0
          break_minutes: 5
        starts_at: null
        tz: UTC
        repeats: false
        next_id: null
        finished_at: null
        stopped_by: null
        ended_early: false
        level:
          number: 1
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          hands_left: 0
          next_stakes:
            small_blind: 50
            big_blind: 100
            ante: 0
          on_break: false
          ends_at: null
          paused_with: 600
        resumes_at: null
        paused_at: '2027-01-15T19:33:35.750Z'
        pause_seconds_left: 3600
        hand_for_hand: false
        entrants: 2
        entries: 2
        players_left: 2
        average_stack: 5000
        pool: 200
        prizes: [200]
        prizes_fixed: false
        seat_commitment: c96f8ec80d50107bb0be22a5d32ee151a94a3e1096d57555f64ebc50146e5ef1
        you:
          rank: 1
          stack: 5000
          place: null
          prize: null
          entries: 1
          room_id: t1a31ad74baa68d619375d879ca7-1
        your_room_id: t1a31ad74baa68d619375d879ca7-1
        you_may_enter: false
        you_are_organiser: true
        you_may_watch: true
        server_time: '2027-01-15T19:33:35.750Z'
        tables:
        - room_id: t1a31ad74baa68d619375d879ca7-1
          number: 1
          people: 2
          hand_number: 1
          waiting_for: paused
        standings:
        - rank: 1
          stack: 5000
          place: null
          prize: null
          entries: 1
          room_id: t1a31ad74baa68d619375d879ca7-1
          player:
            id: 1a31ad40aa8a053524f66e4254a
            name: Player Two
        - rank: 1
          stack: 5000
          place: null
          prize: null
          entries: 1
          room_id: t1a31ad74baa68d619375d879ca7-1
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
    planHoldemTournament:
      value:
        terms:
          format: tournament
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          buy_in: 100
          turn_seconds: 45
          time_bank_seconds: 0
          computers: false
          watchers: false
          chips: 5000
          levels:
          - small_blind: 25
            big_blind: 50
            ante: 0
          - small_blind: 50
            big_blind: 100
            ante: 0
          - small_blind: 75
            big_blind: 150
            ante: 0
          - small_blind: 100
            big_blind: 200
            ante: 0
          - small_blind: 150
            big_blind: 300
            ante: 0
          - small_blind: 200
            big_blind: 400
            ante: 0
          - small_blind: 300
            big_blind: 600
            ante: 0
          - small_blind: 400
            big_blind: 800
            ante: 0
          - small_blind: 600
            big_blind: 1200
            ante: 0
          - small_blind: 800
            big_blind: 1600
            ante: 0
          - small_blind: 1200
            big_blind: 2400
            ante: 0
          - small_blind: 2000
            big_blind: 4000
            ante: 0
          - small_blind: 3000
            big_blind: 6000
            ante: 0
          - small_blind: 5000
            big_blind: 10000
            ante: 0
          payouts: null
          level_minutes: 10
          late_levels: 3
          re_entries: 0
          break_every: 0
          break_minutes: 5
        minutes: 60
        levels:
        - number: 1
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          starts_after: 0
          break_follows: false
        - number: 2
          stakes:
            small_blind: 50
            big_blind: 100
            ante: 0
          starts_after: 10
          break_follows: false
        - number: 3
          stakes:
            small_blind: 75
            big_blind: 150
            ante: 0
          starts_after: 20
          break_follows: false
        - number: 4
          stakes:
            small_blind: 100
            big_blind: 200
            ante: 0
          starts_after: 30
          break_follows: false
        - number: 5
          stakes:
            small_blind: 150
            big_blind: 300
            ante: 0
          starts_after: 40
          break_follows: false
        - number: 6
          stakes:
            small_blind: 200
            big_blind: 400
            ante: 0
          starts_after: 50
          break_follows: false
        prizes: [390, 210]
    previewHoldemInvite:
      value:
        game: holdem
        room_id: 1a31ad42cd622b1248223b9f331
        listed: false
        club_id: null
        creator:
          id: 1a31ad407ba7aacd44693679dc7
          name: Player One
        players:
        - id: 1a31ad407ba7aacd44693679dc7
          name: Player One
        seats: 2
        buy_in: 5000
        terms:
          format: match
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          buy_in: 5000
          turn_seconds: 45
          time_bank_seconds: 0
          computers: true
          watchers: false
          hands: 5
        under_way: false
        can_join: true
        can_watch: false
        reason: null
    previewHoldemTournament:
      value:
        id: t1a31ad74baa68d619375d879ca7
        game: holdem
        name: Friday night
        status: registering
        organiser:
          id: 1a31ad407ba7aacd44693679dc7
          name: Player One
        club_id: 1a31ad63a3a95b2a1eacf093a35
        invite_code: 30bc2a56e611d44b2f302ba8
        table_size: 6
        terms:
          format: tournament
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          buy_in: 100
          turn_seconds: 45
          time_bank_seconds: 0
          computers: false
          watchers: false
          chips: 5000
          levels:
          - small_blind: 25
            big_blind: 50
            ante: 0
          - small_blind: 50
            big_blind: 100
            ante: 0
          - small_blind: 75
            big_blind: 150
            ante: 0
          - small_blind: 100
            big_blind: 200
            ante: 0
          - small_blind: 150
            big_blind: 300
            ante: 0
          - small_blind: 200
            big_blind: 400
            ante: 0
          - small_blind: 300
            big_blind: 600
            ante: 0
          - small_blind: 400
            big_blind: 800
            ante: 0
          - small_blind: 600
            big_blind: 1200
            ante: 0
          - small_blind: 800
            big_blind: 1600
            ante: 0
          - small_blind: 1200
            big_blind: 2400
            ante: 0
          - small_blind: 2000
            big_blind: 4000
            ante: 0
          - small_blind: 3000
            big_blind: 6000
            ante: 0
          - small_blind: 5000
            big_blind: 10000
            ante: 0
          payouts: null
          level_minutes: 10
          late_levels: 3
          re_entries: 0
          break_every: 0
          break_minutes: 5
        starts_at: null
        tz: UTC
        repeats: false
        next_id: null
        finished_at: null
        stopped_by: null
        ended_early: false
        level: null
        resumes_at: null
        paused_at: null
        pause_seconds_left: 3600
        hand_for_hand: false
        entrants: 0
        entries: 0
        players_left: 0
        average_stack: 0
        pool: 0
        prizes: []
        prizes_fixed: false
        seat_commitment: ab4903f170886caff8f139bed963f52ce3f79dc03598ab420f719458e1ee0ff7
        you: null
        your_room_id: null
        you_may_enter: true
        you_are_organiser: true
        you_may_watch: false
        server_time: '2027-01-15T19:33:34.500Z'
        tables: []
        standings: []
    previewRuling:
      value:
        told: You were paid by the pay table.
    previewVoid:
      value:
        hand:
          id: 1a31ad4117e8664df1692d9cff1
          game: caribbean-stud
          status: settled
          room_id: null
          match_id: null
          players:
          - seat: 0
            kind: human
            player:
              id: 1a31ad407ba7aacd44693679dc7
              name: Player One
            name: Player One
          opened_at: '2027-01-15T19:30:02.750Z'
          void_reason: null
          for_chips: false
        refusal: null
        ends_match: false
        people:
        - seat: 0
          kind: human
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          name: Player One
          change: -100
          owed: 0
          written_off: 0
          returned: 0
        house: 100
    reactInHoldemRoom:
      value:
        id: 1a31ad42cd622b1248223b9f331
        game: holdem
        visibility: private
        status: lobby
        terms:
          format: match
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          buy_in: 5000
          turn_seconds: 45
          time_bank_seconds: 0
          computers: true
          watchers: false
          hands: 5
        listed: false
        club_id: null
        house_table: null
        tournament: null
        invite_code: 315ef869dea3796cfd535299
        you: 0
        you_are_watching: false
        you_are_host: true
        you_are_organiser: false
        you_may_start: true
        you_may_buy: null
        you_may_post: false
        paused: false
        resuming: false
        pause_seconds_left: 0
        watchers: 0
        watching: []
        people_needed: 0
        creator: 0
        seats:
        - seat: 0
          kind: human
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          name: Player One
          avatar: owl
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 0
          sitting_out: false
          waits_for_blind: false
          plays_next: false
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 1
          kind: human
          player:
            id: 1a31ad40aa8a053524f66e4254a
            name: Player Two
          name: Player Two
          avatar: dog
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 0
          sitting_out: false
          waits_for_blind: false
          plays_next: false
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        start_blockers:
        - code: not_ready
          seats: [0, 1]
        match: null
        hand: null
        next_commitment: 95190cf3eaab6408943c88a5bea34e0a6814a7a29bc72378e063729877308d83
        seat_commitment: null
        server_time: '2027-01-15T19:30:10.500Z'
        deadline: null
        cursor: 3
        events: []
        resync: false
    reclaimHoldemSeat:
      value:
        id: 1a31ad42cd622b1248223b9f331
        game: holdem
        visibility: private
        status: playing
        terms:
          format: match
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          buy_in: 5000
          turn_seconds: 45
          time_bank_seconds: 0
          computers: true
          watchers: false
          hands: 5
        listed: false
        club_id: null
        house_table: null
        tournament: null
        invite_code: 315ef869dea3796cfd535299
        you: 0
        you_are_watching: false
        you_are_host: true
        you_are_organiser: false
        you_may_start: false
        you_may_buy: null
        you_may_post: false
        paused: false
        resuming: false
        pause_seconds_left: 0
        watchers: 0
        watching: []
        people_needed: 0
        creator: 0
        seats:
        - seat: 0
          kind: human
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          name: Player One
          avatar: owl
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 4975
          sitting_out: false
          waits_for_blind: false
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 1
          kind: human
          player:
            id: 1a31ad40aa8a053524f66e4254a
            name: Player Two
          name: Player Two
          avatar: dog
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 4950
          sitting_out: false
          waits_for_blind: false
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        start_blockers: []
        match:
          level: null
          prizes: null
          knocked_out: null
          id: 1a31ad433ac9bb5c749cad5586e
          hand_number: 1
          hands: 5
          buy_in: 5000
          standings: null
          voided_hands: 0
          ledger: null
          ending: false
          ended_early: false
          computers_cover: true
          seat_draw: null
        hand:
          id: 1a31ad433ac3a248d73a34e4c29
          game: holdem
          status: open
          turn: 1a31ad433ac3a248d73a34e4c29-0
          to_act: 0
          legal_actions:
          - type: fold
          - type: call
            amount: 25
          - type: raise
            min_to: 100
            max_to: 5000
          - type: all_in
            amount: 4975
          table:
            button: 0
            small_blind_seat: 0
            big_blind_seat: 1
            small_blind: 25
            big_blind: 50
            ante: 0
            street: preflop
            board: []
            your_hand: Four high
            pot: 75
            pots: []
            seats:
            - seat: 0
              cards: [3d, 4h]
              stack: 4975
              bet: 25
              folded: false
              all_in: false
            - seat: 1
              cards: null
              stack: 4950
              bet: 50
              folded: false
              all_in: false
            actions: []
          result: null
          explanation: null
          void_reason: null
          commitment: 95190cf3eaab6408943c88a5bea34e0a6814a7a29bc72378e063729877308d83
          players:
          - seat: 0
            kind: human
            player:
              id: 1a31ad407ba7aacd44693679dc7
              name: Player One
            name: Player One
          - seat: 1
            kind: human
            player:
              id: 1a31ad40aa8a053524f66e4254a
              name: Player Two
            name: Player Two
          moves: []
          opened_at: '2027-01-15T19:30:11.500Z'
          finished_at: null
        next_commitment: 09bcc3f5a6c5cd2b9e944d181fdb11041046a01f50f8cf5a862282cb117b73f2
        seat_commitment: null
        server_time: '2027-01-15T19:30:12.250Z'
        deadline: '2027-01-15T19:30:56.500Z'
        cursor: 15
        events: []
        resync: false
    recoverAccount:
      value:
        player:
          id: 1a31ad407ba7aacd44693679dc7
          name: Player Three
        token: casino_5-i59WDdGou7QSp0lZKTYaH-kTTMOZLJ_lIA-tXLqE8
        code: RJQT-FEB6-QH59-6W6P-07FH
    removeClubMember:
      value:
        id: 1a31ad63a3a95b2a1eacf093a35
        name: Friday Night
        invite_code: a9462028e4315b03c98c299c
        role: owner
        owner:
          id: 1a31ad407ba7aacd44693679dc7
          name: Player One
        members: 1
        created_at: '2027-01-15T19:32:24.250Z'
    renameClub:
      value:
        id: 1a31ad63a3a95b2a1eacf093a35
        name: Saturday Night
        owner:
          id: 1a31ad407ba7aacd44693679dc7
          name: Player One
        members: 1
        open_tables: 0
        created_at: '2027-01-15T19:32:24.250Z'
        closed_at: null
        notes:
        - at: '2027-01-15T19:33:38.000Z'
          action: renamed
          reason: Its owner asked.
          operator:
            id: 1a31ad406c0091affea6a87144a
            name: operator
    replaceClubInvite:
      value:
        id: 1a31ad63a3a95b2a1eacf093a35
        name: Friday Night
        invite_code: 6806f4635b55f23785984acc
        role: owner
        owner:
          id: 1a31ad407ba7aacd44693679dc7
          name: Player One
        members: 2
        created_at: '2027-01-15T19:32:24.250Z'
    replayAuditHand:
      value:
        id: 1a31ad4117e8664df1692d9cff1
        game: caribbean-stud
        complete: true
        reason: null
        steps:
        - at: '2027-01-15T19:30:02.750Z'
          to_act: 0
          by: null
          seat: null
          action: null
          table:
            ante: 100
            player_cards: [8d, 9h, Ah, Jd, 7c]
            player_hand:
              category: high_card
              description: High card, ace-jack
              cards: [Ah, Jd, 9h, 8d, 7c]
            dealer_cards: [8h, 4d, 9s, Js, 3h]
        - at: '2027-01-15T19:30:04.000Z'
          to_act: null
          by: person
          seat: 0
          action:
            type: bet
          table:
            ante: 100
            player_cards: [8d, 9h, Ah, Jd, 7c]
            player_hand:
              category: high_card
              description: High card, ace-jack
              cards: [Ah, Jd, 9h, 8d, 7c]
            dealer_cards: [8h, 4d, 9s, Js, 3h]
    replayMyHand:
      value:
        id: 1a31ad4117e8664df1692d9cff1
        game: caribbean-stud
        complete: true
        reason: null
        steps:
        - at: '2027-01-15T19:30:02.750Z'
          to_act: 0
          by: null
          seat: null
          action: null
          table:
            ante: 100
            player_cards: [8d, 9h, Ah, Jd, 7c]
            player_hand:
              category: high_card
              description: High card, ace-jack
              cards: [Ah, Jd, 9h, 8d, 7c]
            dealer_cards: [8h, null, null, null, null]
        - at: '2027-01-15T19:30:04.000Z'
          to_act: null
          by: person
          seat: 0
          action:
            type: bet
          table:
            ante: 100
            player_cards: [8d, 9h, Ah, Jd, 7c]
            player_hand:
              category: high_card
              description: High card, ace-jack
              cards: [Ah, Jd, 9h, 8d, 7c]
            dealer_cards: [8h, 4d, 9s, Js, 3h]
    resumeHoldemRoom:
      value:
        id: 1a31ad44a2234b5920687acf50a
        game: holdem
        visibility: private
        status: playing
        terms:
          format: cash
          stakes:
            small_blind: 5
            big_blind: 10
            ante: 0
          buy_in: 1000
          turn_seconds: 45
          time_bank_seconds: 0
          computers: true
          watchers: true
          min_buy_in: 200
        listed: false
        club_id: null
        house_table: null
        tournament: null
        invite_code: 23dc695b88b881b263f32515
        you: 0
        you_are_watching: false
        you_are_host: true
        you_are_organiser: false
        you_may_start: false
        you_may_buy: null
        you_may_post: false
        paused: false
        resuming: false
        pause_seconds_left: 3600
        watchers: 0
        watching: []
        people_needed: 0
        creator: 0
        seats:
        - seat: 0
          kind: human
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          name: Player One
          avatar: owl
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 990
          sitting_out: false
          waits_for_blind: false
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 1
          kind: human
          player:
            id: 1a31ad40aa8a053524f66e4254a
            name: Player Two
          name: Player Two
          avatar: dog
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 600
          sitting_out: false
          waits_for_blind: true
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 2
          kind: computer
          player: null
          name: Metronome Bot
          avatar: null
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 995
          sitting_out: false
          waits_for_blind: false
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        start_blockers: []
        match:
          level: null
          prizes: null
          knocked_out: null
          id: 1a31ad44c16dd855be578d0e7f6
          hand_number: 1
          hands: 0
          buy_in: 1000
          standings: null
          voided_hands: 0
          ledger:
          - player:
              id: 1a31ad407ba7aacd44693679dc7
              name: Player One
            bought_in: 1000
            cashed_out: 0
            stack: 1000
            voids: 0
            owed: 0
            written_off: 0
            net: 0
          - player:
              id: 1a31ad40aa8a053524f66e4254a
              name: Player Two
            bought_in: 600
            cashed_out: 0
            stack: 600
            voids: 0
            owed: 0
            written_off: 0
            net: 0
          ending: false
          ended_early: false
          computers_cover: false
          seat_draw: null
        hand:
          id: 1a31ad44c16f8ae69f4ccb92249
          game: holdem
          status: open
          turn: 1a31ad44c16f8ae69f4ccb92249-1
          to_act: 2
          legal_actions: []
          table:
            button: 1
            small_blind_seat: 2
            big_blind_seat: 0
            small_blind: 5
            big_blind: 10
            ante: 0
            street: preflop
            board: []
            your_hand: King high
            pot: 15
            pots: []
            seats:
            - seat: 0
              cards: [6c, Ks]
              stack: 990
              bet: 10
              folded: false
              all_in: false
            - seat: 1
              cards: null
              stack: 1000
              bet: 0
              folded: true
              all_in: false
            - seat: 2
              cards: null
              stack: 995
              bet: 5
              folded: false
              all_in: false
            actions:
            - street: preflop
              seat: 1
              type: fold
              amount: 0
              to: 0
              all_in: false
          result: null
          explanation: null
          void_reason: null
          commitment: 7171ff2e77a06f2dc9865fee55fb0ab6d8c16d06b718dbca9599e7df552e6c23
          players:
          - seat: 0
            kind: human
            player:
              id: 1a31ad407ba7aacd44693679dc7
              name: Player One
            name: Player One
          - seat: 1
            kind: computer
            player: null
            name: Gizmo Bot
          - seat: 2
            kind: computer
            player: null
            name: Metronome Bot
          moves:
          - seat: 1
            by: computer
          opened_at: '2027-01-15T19:30:17.750Z'
          finished_at: null
        next_commitment: c069afa5f14ae395973f98cc108fa8921e7e5f33c4305426b885ba986a446882
        seat_commitment: null
        server_time: '2027-01-15T19:30:19.250Z'
        deadline: '2027-01-15T19:30:19.750Z'
        cursor: 17
        events: []
        resync: false
    resumeHoldemTournament:
      value:
        id: t1a31ad74baa68d619375d879ca7
        game: holdem
        name: Friday night
        status: running
        organiser:
          id: 1a31ad407ba7aacd44693679dc7
          name: Player One
        club_id: 1a31ad63a3a95b2a1eacf093a35
        invite_code: 30bc2a56e611d44b2f302ba8
        table_size: 6
        terms:
          format: tournament
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          buy_in: 100
          turn_seconds: 45
          time_bank_seconds: 0
          computers: false
          watchers: false
          chips: 5000
          levels:
          - small_blind: 25
            big_blind: 50
            ante: 0
          - small_blind: 50
            big_blind: 100
            ante: 0
          - small_blind: 75
            big_blind: 150
            ante: 0
          - small_blind: 100
            big_blind: 200
            ante: 0
          - small_blind: 150
            big_blind: 300
            ante: 0
          - small_blind: 200
            big_blind: 400
            ante: 0
          - small_blind: 300
            big_blind: 600
            ante: 0
          - small_blind: 400
            big_blind: 800
            ante: 0
          - small_blind: 600
            big_blind: 1200
            ante: 0
          - small_blind: 800
            big_blind: 1600
            ante: 0
          - small_blind: 1200
            big_blind: 2400
            ante: 0
          - small_blind: 2000
            big_blind: 4000
            ante: 0
          - small_blind: 3000
            big_blind: 6000
            ante: 0
          - small_blind: 5000
            big_blind: 10000
            ante: 0
          payouts: null
          level_minutes: 10
          late_levels: 3
          re_entries: 0
          break_every: 0
          break_minutes: 5
        starts_at: null
        tz: UTC
        repeats: false
        next_id: null
        finished_at: null
        stopped_by: null
        ended_early: false
        level:
          number: 1
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          hands_left: 0
          next_stakes:
            small_blind: 50
            big_blind: 100
            ante: 0
          on_break: false
          ends_at: '2027-01-15T19:43:35.750Z'
          paused_with: null
        resumes_at: null
        paused_at: null
        pause_seconds_left: 3600
        hand_for_hand: false
        entrants: 2
        entries: 2
        players_left: 2
        average_stack: 5000
        pool: 200
        prizes: [200]
        prizes_fixed: false
        seat_commitment: c96f8ec80d50107bb0be22a5d32ee151a94a3e1096d57555f64ebc50146e5ef1
        you:
          rank: 1
          stack: 5000
          place: null
          prize: null
          entries: 1
          room_id: t1a31ad74baa68d619375d879ca7-1
        your_room_id: t1a31ad74baa68d619375d879ca7-1
        you_may_enter: false
        you_are_organiser: true
        you_may_watch: true
        server_time: '2027-01-15T19:33:36.000Z'
        tables:
        - room_id: t1a31ad74baa68d619375d879ca7-1
          number: 1
          people: 2
          hand_number: 1
          waiting_for: null
        standings:
        - rank: 1
          stack: 5000
          place: null
          prize: null
          entries: 1
          room_id: t1a31ad74baa68d619375d879ca7-1
          player:
            id: 1a31ad40aa8a053524f66e4254a
            name: Player Two
        - rank: 1
          stack: 5000
          place: null
          prize: null
          entries: 1
          room_id: t1a31ad74baa68d619375d879ca7-1
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
    reviewMyHand:
      value:
        decisions:
        - step: 0
          action:
            type: bet
          stage: Bet or fold
          chose: Bet
          verdict: mistake
          text: 'Betting was a mistake: on average it costs 3.08 coins more than folding. With ace-jack
            high against that dealer''s card, the dealer beats you 51 times in 100. A bet loses 103.08
            coins on average, and a fold always loses 100 coins. Always fold with less than ace-king.'
          options:
          - action:
              type: fold
            label: Fold
            share: 1.0
          exact: true
          cost: 3.0799399454606733
          price: null
          chances: null
        complete: true
        reason: null
    reviewMyPlay:
      value:
        games:
        - game: caribbean-stud
          hands: 1
          hands_to_review: 0
          hands_left_out: 0
          habits:
          - id: bet
            label: Hands bet on
            meaning: How often you bet, out of all your hands.
            chances: 1
            times: 1
            share: 1.0
            strong_share: 0.0
          - id: bet_pair
            label: Pairs bet on
            meaning: How often you bet with a pair or better.
            chances: 0
            times: 0
            share: null
            strong_share: null
          - id: bet_ace_king
            label: Ace-king bet on
            meaning: How often you bet with ace-king and no pair.
            chances: 0
            times: 0
            share: null
            strong_share: null
          - id: bet_weak
            label: Weak hands bet on
            meaning: How often you bet with less than ace-king.
            chances: 1
            times: 1
            share: 1.0
            strong_share: 0.0
          coins:
            hands: 1
            all_ins: 1
            net: 100
            expected_net: -103.08
            luck: 203.08
            points:
            - hands: 0
              net: 0
              expected_net: 0.0
            - hands: 1
              net: 100
              expected_net: -103.08
            mistakes: 1
            mistakes_cost: 3.08
            costliest:
            - hand_id: 1a31ad4117e8664df1692d9cff1
              at: '2027-01-15T19:30:04.000Z'
              step: 0
              stage: Bet or fold
              chose: Bet
              cost: 3.0799399454606733
              exact: true
              text: 'Betting was a mistake: on average it costs 3.08 coins more than folding. With ace-jack
                high against that dealer''s card, the dealer beats you 51 times in 100. A bet loses 103.08
                coins on average, and a fold always loses 100 coins. Always fold with less than ace-king.'
          chips: null
        window: 500
        hands_to_review: 0
    ruleOnDispute:
      value:
        id: 1a31ad76608f99ba03310607229
        status: rejected
        hand_id: 1a31ad4117e8664df1692d9cff1
        game: caribbean-stud
        opened_at: '2027-01-15T19:33:41.000Z'
        closed_at: '2027-01-15T19:33:42.000Z'
    scheduleHoldemTournament:
      value:
        id: t1a31ad749b65a1ab1ecea4b5b2a
        game: holdem
        name: Friday night
        status: registering
        organiser:
          id: 1a31ad407ba7aacd44693679dc7
          name: Player One
        club_id: null
        invite_code: ea6b5e0aeda8897e07693163
        table_size: 6
        terms:
          format: tournament
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          buy_in: 100
          turn_seconds: 45
          time_bank_seconds: 0
          computers: false
          watchers: false
          chips: 5000
          levels:
          - small_blind: 25
            big_blind: 50
            ante: 0
          - small_blind: 50
            big_blind: 100
            ante: 0
          - small_blind: 75
            big_blind: 150
            ante: 0
          - small_blind: 100
            big_blind: 200
            ante: 0
          - small_blind: 150
            big_blind: 300
            ante: 0
          - small_blind: 200
            big_blind: 400
            ante: 0
          - small_blind: 300
            big_blind: 600
            ante: 0
          - small_blind: 400
            big_blind: 800
            ante: 0
          - small_blind: 600
            big_blind: 1200
            ante: 0
          - small_blind: 800
            big_blind: 1600
            ante: 0
          - small_blind: 1200
            big_blind: 2400
            ante: 0
          - small_blind: 2000
            big_blind: 4000
            ante: 0
          - small_blind: 3000
            big_blind: 6000
            ante: 0
          - small_blind: 5000
            big_blind: 10000
            ante: 0
          payouts: null
          level_minutes: 10
          late_levels: 3
          re_entries: 0
          break_every: 0
          break_minutes: 5
        starts_at: null
        tz: UTC
        repeats: false
        next_id: null
        finished_at: null
        stopped_by: null
        ended_early: false
        level: null
        resumes_at: null
        paused_at: null
        pause_seconds_left: 3600
        hand_for_hand: false
        entrants: 0
        entries: 0
        players_left: 0
        average_stack: 0
        pool: 0
        prizes: []
        prizes_fixed: false
        seat_commitment: a11450a9685fddd18c82ca5bdfc45016f68c73120db7453a93ff783faae3303b
        you: null
        your_room_id: null
        you_may_enter: true
        you_are_organiser: true
        you_may_watch: false
        server_time: '2027-01-15T19:33:33.750Z'
        tables: []
        standings: []
    setClubRole:
      value:
        id: 1a31ad63a3a95b2a1eacf093a35
        name: Friday Night
        invite_code: ad15161d05e0300f0ef1ec0f
        role: owner
        owner:
          id: 1a31ad407ba7aacd44693679dc7
          name: Player One
        members: 2
        created_at: '2027-01-15T19:32:24.250Z'
    setHoldemReady:
      value:
        id: 1a31ad42cd622b1248223b9f331
        game: holdem
        visibility: private
        status: lobby
        terms:
          format: match
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          buy_in: 5000
          turn_seconds: 45
          time_bank_seconds: 0
          computers: true
          watchers: false
          hands: 5
        listed: false
        club_id: null
        house_table: null
        tournament: null
        invite_code: 315ef869dea3796cfd535299
        you: 0
        you_are_watching: false
        you_are_host: true
        you_are_organiser: false
        you_may_start: true
        you_may_buy: null
        you_may_post: false
        paused: false
        resuming: false
        pause_seconds_left: 0
        watchers: 0
        watching: []
        people_needed: 0
        creator: 0
        seats:
        - seat: 0
          kind: human
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          name: Player One
          avatar: owl
          ready: true
          silent: false
          covered: false
          cover_reason: null
          stack: 0
          sitting_out: false
          waits_for_blind: false
          plays_next: false
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 1
          kind: human
          player:
            id: 1a31ad40aa8a053524f66e4254a
            name: Player Two
          name: Player Two
          avatar: dog
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 0
          sitting_out: false
          waits_for_blind: false
          plays_next: false
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        start_blockers:
        - code: not_ready
          seats: [1]
        match: null
        hand: null
        next_commitment: 95190cf3eaab6408943c88a5bea34e0a6814a7a29bc72378e063729877308d83
        seat_commitment: null
        server_time: '2027-01-15T19:30:11.000Z'
        deadline: null
        cursor: 4
        events: []
        resync: false
    setWallet:
      value:
        balance: 1000
        committed: 0
        owed: 0
        next_gift_at: '2027-01-15T19:30:00.250Z'
        gift_due: true
        gift_amount: 5000
        cursor: '3'
        entries: []
        active: []
        state: f18a9a77bf97b122
        resync: false
    signIn:
      value:
        player:
          id: 1a31ad407ba7aacd44693679dc7
          name: Player One
        token: casino_rRo01LMrBKSwxIDOAwSgQkUm6szeQpFFJ_-EMYWHMSo
    signOffMonth:
      value:
        opening: 0
        movements: {}
        closing: 0
        id: 1a31ad78a2ac5c0d2f080662332
        month: 2000-01
        tz: Europe/London
        from: '2000-01-01T00:00:00.000Z'
        to: '2000-02-01T00:00:00.000Z'
        at: '2027-01-15T19:33:50.250Z'
        by:
          id: 1a31ad406c0091affea6a87144a
          name: operator
        note: null
        checkpoint: |
          casino-tables/c716691acdaba1b8
          58
          MaqKZmVQ7wmrznsonlHLRJnGYgDubKeZRIXVye4hLmQ=

          — casino-tables/c716691acdaba1b8 3ZykLkEojhR/uJpkax+zB4LBI/9Rx3ORIm/hjE5ZvcEo/jNqZeIkY0xleL6jDz8Lz6zZ04DaI6moLKKcs+F2c2cFhwM=
        sequence: 59
        lost_at: null
    signUp:
      value:
        player:
          id: 1a31ad407ba7aacd44693679dc7
          name: Player One
        token: casino_Cr4zLMvcrdMO1C4b4A0AQ0vy4jbOyGXxCQtv7WlSkAY
    sitAtHoldemHouseTable:
      value:
        id: 1a31ad54ceccdcf6c74efbe682b
        game: holdem
        visibility: public
        status: playing
        terms:
          format: cash
          stakes:
            small_blind: 5
            big_blind: 10
            ante: 0
          buy_in: 1000
          turn_seconds: 45
          time_bank_seconds: 0
          computers: true
          watchers: false
          min_buy_in: 200
        listed: false
        club_id: null
        house_table: 5-10
        tournament: null
        invite_code: null
        you: 0
        you_are_watching: false
        you_are_host: false
        you_are_organiser: false
        you_may_start: false
        you_may_buy: null
        you_may_post: false
        paused: false
        resuming: false
        pause_seconds_left: 3600
        watchers: 0
        watching: []
        people_needed: 0
        creator: null
        seats:
        - seat: 0
          kind: human
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          name: Player One
          avatar: owl
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 990
          sitting_out: false
          waits_for_blind: false
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 1
          kind: computer
          player: null
          name: Abacus Bot
          avatar: null
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 1000
          sitting_out: false
          waits_for_blind: false
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 2
          kind: computer
          player: null
          name: Gizmo Bot
          avatar: null
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 1000
          sitting_out: false
          waits_for_blind: false
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 3
          kind: computer
          player: null
          name: Dynamo Bot
          avatar: null
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 1000
          sitting_out: false
          waits_for_blind: false
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 4
          kind: computer
          player: null
          name: Periscope Bot
          avatar: null
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 1000
          sitting_out: false
          waits_for_blind: false
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 5
          kind: computer
          player: null
          name: Sundial Bot
          avatar: null
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 995
          sitting_out: false
          waits_for_blind: false
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        start_blockers: []
        match:
          level: null
          prizes: null
          knocked_out: null
          id: 1a31ad54cec5f257d5d7b8ea3c8
          hand_number: 1
          hands: 0
          buy_in: 1000
          standings: null
          voided_hands: 0
          ledger:
          - player:
              id: 1a31ad407ba7aacd44693679dc7
              name: Player One
            bought_in: 1000
            cashed_out: 0
            stack: 1000
            voids: 0
            owed: 0
            written_off: 0
            net: 0
          ending: false
          ended_early: false
          computers_cover: false
          seat_draw: null
        hand:
          id: 1a31ad54cec31d2e9cd4c7fdb5c
          game: holdem
          status: open
          turn: 1a31ad54cec31d2e9cd4c7fdb5c-0
          to_act: 1
          legal_actions: []
          table:
            button: 4
            small_blind_seat: 5
            big_blind_seat: 0
            small_blind: 5
            big_blind: 10
            ante: 0
            street: preflop
            board: []
            your_hand: Nine high
            pot: 15
            pots: []
            seats:
            - seat: 0
              cards: [6h, 9c]
              stack: 990
              bet: 10
              folded: false
              all_in: false
            - seat: 1
              cards: null
              stack: 1000
              bet: 0
              folded: false
              all_in: false
            - seat: 2
              cards: null
              stack: 1000
              bet: 0
              folded: false
              all_in: false
            - seat: 3
              cards: null
              stack: 1000
              bet: 0
              folded: false
              all_in: false
            - seat: 4
              cards: null
              stack: 1000
              bet: 0
              folded: false
              all_in: false
            - seat: 5
              cards: null
              stack: 995
              bet: 5
              folded: false
              all_in: false
            actions: []
          result: null
          explanation: null
          void_reason: null
          commitment: 322c75bb269aaa6af5100e1ad9991531d6aeeae8fd162272d3490bc0be4af1e8
          players:
          - seat: 0
            kind: human
            player:
              id: 1a31ad407ba7aacd44693679dc7
              name: Player One
            name: Player One
          - seat: 1
            kind: computer
            player: null
            name: Abacus Bot
          - seat: 2
            kind: computer
            player: null
            name: Gizmo Bot
          - seat: 3
            kind: computer
            player: null
            name: Dynamo Bot
          - seat: 4
            kind: computer
            player: null
            name: Periscope Bot
          - seat: 5
            kind: computer
            player: null
            name: Sundial Bot
          moves: []
          opened_at: '2027-01-15T19:31:23.500Z'
          finished_at: null
        next_commitment: 8c87bcf219477d7093d92b2f8b170d637c52cbf93b98dfa3d559d1fca2610ab7
        seat_commitment: null
        server_time: '2027-01-15T19:31:23.500Z'
        deadline: '2027-01-15T19:31:24.500Z'
        cursor: 8
        events: []
        resync: false
    startHoldemMatch:
      value:
        id: 1a31ad42cd622b1248223b9f331
        game: holdem
        visibility: private
        status: playing
        terms:
          format: match
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          buy_in: 5000
          turn_seconds: 45
          time_bank_seconds: 0
          computers: true
          watchers: false
          hands: 5
        listed: false
        club_id: null
        house_table: null
        tournament: null
        invite_code: 315ef869dea3796cfd535299
        you: 0
        you_are_watching: false
        you_are_host: true
        you_are_organiser: false
        you_may_start: false
        you_may_buy: null
        you_may_post: false
        paused: false
        resuming: false
        pause_seconds_left: 0
        watchers: 0
        watching: []
        people_needed: 0
        creator: 0
        seats:
        - seat: 0
          kind: human
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          name: Player One
          avatar: owl
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 4975
          sitting_out: false
          waits_for_blind: false
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 1
          kind: human
          player:
            id: 1a31ad40aa8a053524f66e4254a
            name: Player Two
          name: Player Two
          avatar: dog
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 4950
          sitting_out: false
          waits_for_blind: false
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        start_blockers: []
        match:
          level: null
          prizes: null
          knocked_out: null
          id: 1a31ad433ac9bb5c749cad5586e
          hand_number: 1
          hands: 5
          buy_in: 5000
          standings: null
          voided_hands: 0
          ledger: null
          ending: false
          ended_early: false
          computers_cover: true
          seat_draw: null
        hand:
          id: 1a31ad433ac3a248d73a34e4c29
          game: holdem
          status: open
          turn: 1a31ad433ac3a248d73a34e4c29-0
          to_act: 0
          legal_actions:
          - type: fold
          - type: call
            amount: 25
          - type: raise
            min_to: 100
            max_to: 5000
          - type: all_in
            amount: 4975
          table:
            button: 0
            small_blind_seat: 0
            big_blind_seat: 1
            small_blind: 25
            big_blind: 50
            ante: 0
            street: preflop
            board: []
            your_hand: Four high
            pot: 75
            pots: []
            seats:
            - seat: 0
              cards: [3d, 4h]
              stack: 4975
              bet: 25
              folded: false
              all_in: false
            - seat: 1
              cards: null
              stack: 4950
              bet: 50
              folded: false
              all_in: false
            actions: []
          result: null
          explanation: null
          void_reason: null
          commitment: 95190cf3eaab6408943c88a5bea34e0a6814a7a29bc72378e063729877308d83
          players:
          - seat: 0
            kind: human
            player:
              id: 1a31ad407ba7aacd44693679dc7
              name: Player One
            name: Player One
          - seat: 1
            kind: human
            player:
              id: 1a31ad40aa8a053524f66e4254a
              name: Player Two
            name: Player Two
          moves: []
          opened_at: '2027-01-15T19:30:11.500Z'
          finished_at: null
        next_commitment: 09bcc3f5a6c5cd2b9e944d181fdb11041046a01f50f8cf5a862282cb117b73f2
        seat_commitment: null
        server_time: '2027-01-15T19:30:11.500Z'
        deadline: '2027-01-15T19:30:56.500Z'
        cursor: 13
        events: []
        resync: false
    startHoldemTournament:
      value:
        id: t1a31ad74baa68d619375d879ca7
        game: holdem
        name: Friday night
        status: running
        organiser:
          id: 1a31ad407ba7aacd44693679dc7
          name: Player One
        club_id: 1a31ad63a3a95b2a1eacf093a35
        invite_code: 30bc2a56e611d44b2f302ba8
        table_size: 6
        terms:
          format: tournament
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          buy_in: 100
          turn_seconds: 45
          time_bank_seconds: 0
          computers: false
          watchers: false
          chips: 5000
          levels:
          - small_blind: 25
            big_blind: 50
            ante: 0
          - small_blind: 50
            big_blind: 100
            ante: 0
          - small_blind: 75
            big_blind: 150
            ante: 0
          - small_blind: 100
            big_blind: 200
            ante: 0
          - small_blind: 150
            big_blind: 300
            ante: 0
          - small_blind: 200
            big_blind: 400
            ante: 0
          - small_blind: 300
            big_blind: 600
            ante: 0
          - small_blind: 400
            big_blind: 800
            ante: 0
          - small_blind: 600
            big_blind: 1200
            ante: 0
          - small_blind: 800
            big_blind: 1600
            ante: 0
          - small_blind: 1200
            big_blind: 2400
            ante: 0
          - small_blind: 2000
            big_blind: 4000
            ante: 0
          - small_blind: 3000
            big_blind: 6000
            ante: 0
          - small_blind: 5000
            big_blind: 10000
            ante: 0
          payouts: null
          level_minutes: 10
          late_levels: 3
          re_entries: 0
          break_every: 0
          break_minutes: 5
        starts_at: null
        tz: UTC
        repeats: false
        next_id: null
        finished_at: null
        stopped_by: null
        ended_early: false
        level:
          number: 1
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          hands_left: 0
          next_stakes:
            small_blind: 50
            big_blind: 100
            ante: 0
          on_break: false
          ends_at: '2027-01-15T19:43:35.500Z'
          paused_with: null
        resumes_at: null
        paused_at: null
        pause_seconds_left: 3600
        hand_for_hand: false
        entrants: 2
        entries: 2
        players_left: 2
        average_stack: 5000
        pool: 200
        prizes: [200]
        prizes_fixed: false
        seat_commitment: c96f8ec80d50107bb0be22a5d32ee151a94a3e1096d57555f64ebc50146e5ef1
        you:
          rank: 1
          stack: 5000
          place: null
          prize: null
          entries: 1
          room_id: t1a31ad74baa68d619375d879ca7-1
        your_room_id: t1a31ad74baa68d619375d879ca7-1
        you_may_enter: false
        you_are_organiser: true
        you_may_watch: true
        server_time: '2027-01-15T19:33:35.500Z'
        tables:
        - room_id: t1a31ad74baa68d619375d879ca7-1
          number: 1
          people: 2
          hand_number: 1
          waiting_for: null
        standings:
        - rank: 1
          stack: 5000
          place: null
          prize: null
          entries: 1
          room_id: t1a31ad74baa68d619375d879ca7-1
          player:
            id: 1a31ad40aa8a053524f66e4254a
            name: Player Two
        - rank: 1
          stack: 5000
          place: null
          prize: null
          entries: 1
          room_id: t1a31ad74baa68d619375d879ca7-1
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
    startReconciliation:
      value:
        id: '2'
        status: running
        percent: 0
        started_at: '2027-01-15T19:30:08.250Z'
        ended_at: null
        failure: null
        report: null
    startSeason:
      value:
        id: 1a31ad73052e160a733ddadea3d
        club_id: 1a31ad63a3a95b2a1eacf093a35
        name: Spring league
        started_at: '2027-01-15T19:33:27.250Z'
        ended_at: null
        nights: 0
        standings: []
    stepAwayFromHoldemRoom:
      value:
        id: 1a31ad42cd622b1248223b9f331
        game: holdem
        visibility: private
        status: playing
        terms:
          format: match
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          buy_in: 5000
          turn_seconds: 45
          time_bank_seconds: 0
          computers: true
          watchers: false
          hands: 5
        listed: false
        club_id: null
        house_table: null
        tournament: null
        invite_code: 315ef869dea3796cfd535299
        you: 0
        you_are_watching: false
        you_are_host: true
        you_are_organiser: false
        you_may_start: false
        you_may_buy: null
        you_may_post: false
        paused: false
        resuming: false
        pause_seconds_left: 0
        watchers: 0
        watching: []
        people_needed: 0
        creator: 0
        seats:
        - seat: 0
          kind: human
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          name: Player One
          avatar: owl
          ready: false
          silent: false
          covered: true
          cover_reason: away
          stack: 4975
          sitting_out: false
          waits_for_blind: false
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 1
          kind: human
          player:
            id: 1a31ad40aa8a053524f66e4254a
            name: Player Two
          name: Player Two
          avatar: dog
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 4950
          sitting_out: false
          waits_for_blind: false
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        start_blockers: []
        match:
          level: null
          prizes: null
          knocked_out: null
          id: 1a31ad433ac9bb5c749cad5586e
          hand_number: 1
          hands: 5
          buy_in: 5000
          standings: null
          voided_hands: 0
          ledger: null
          ending: false
          ended_early: false
          computers_cover: true
          seat_draw: null
        hand:
          id: 1a31ad433ac3a248d73a34e4c29
          game: holdem
          status: open
          turn: 1a31ad433ac3a248d73a34e4c29-0
          to_act: 0
          legal_actions: []
          table:
            button: 0
            small_blind_seat: 0
            big_blind_seat: 1
            small_blind: 25
            big_blind: 50
            ante: 0
            street: preflop
            board: []
            your_hand: Four high
            pot: 75
            pots: []
            seats:
            - seat: 0
              cards: [3d, 4h]
              stack: 4975
              bet: 25
              folded: false
              all_in: false
            - seat: 1
              cards: null
              stack: 4950
              bet: 50
              folded: false
              all_in: false
            actions: []
          result: null
          explanation: null
          void_reason: null
          commitment: 95190cf3eaab6408943c88a5bea34e0a6814a7a29bc72378e063729877308d83
          players:
          - seat: 0
            kind: human
            player:
              id: 1a31ad407ba7aacd44693679dc7
              name: Player One
            name: Player One
          - seat: 1
            kind: human
            player:
              id: 1a31ad40aa8a053524f66e4254a
              name: Player Two
            name: Player Two
          moves: []
          opened_at: '2027-01-15T19:30:11.500Z'
          finished_at: null
        next_commitment: 09bcc3f5a6c5cd2b9e944d181fdb11041046a01f50f8cf5a862282cb117b73f2
        seat_commitment: null
        server_time: '2027-01-15T19:30:12.000Z'
        deadline: '2027-01-15T19:30:56.500Z'
        cursor: 14
        events: []
        resync: false
    switchGame:
      value:
        id: holdem
        name: Texas Hold'em
        format: room
        summary: 'No-limit poker with friends or computers: a match, a cash game or a tournament.'
        how_to_play:
        - The two players after the button post the blinds, and everyone gets two private cards.
        - 'Five shared cards follow: the flop of three, the turn and the river. There is a round of betting
          before the flop and after each deal.'
        - On your turn, fold, check, call, raise or go all-in. A raise names your total for the round,
          and adds at least the big blind and at least as much as the last full raise.
        - Win when everyone else folds, or by showing the best five of your seven cards.
        - 'If two hands are of the same kind, the higher cards win, and then the spare cards, called kickers.
          With an ace on the board, ace-king beats ace-queen: both have a pair of aces, but the king is
          the higher kicker. Only five cards count, and suits never matter.'
        - Hands that tie split the pot. A chip that is left over goes to the first winner after the button.
        - If you are all-in, you can win from each opponent only as much as you put in. That is the main
          pot. What the others bet beyond it is a side pot, which only they can win, even if your hand
          is the best.
        - A room may also have an ante, which everyone pays before the blinds. It is not a bet.
        - Someone who joins a cash game, or has missed a blind, waits for the big blind or posts one to
          play at once. When a seat empties, a hand may have no small blind.
        - 'When a match ends, or you leave a cash table, your stack goes back to your wallet. A tournament''s
          chips are not coins: it pays prizes to those who last longest.'
        emblem: [A♠, A♥]
        hand_rankings:
        - name: Royal flush
          cards: [A♠, K♠, Q♠, J♠, 10♠]
        - name: Straight flush
          cards: [9♥, 8♥, 7♥, 6♥, 5♥]
        - name: Four of a kind
          cards: [Q♠, Q♥, Q♣, Q♦, 5♠]
        - name: Full house
          cards: [9♠, 9♥, 9♣, K♦, K♠]
        - name: Flush
          cards: [Q♦, 10♦, 7♦, 4♦, 2♦]
        - name: Straight
          cards: [10♣, 9♦, 8♠, 7♥, 6♣]
        - name: Three of a kind
          cards: [7♠, 7♥, 7♣, K♦, 3♠]
        - name: Two pair
          cards: [J♣, J♥, 4♠, 4♦, A♣]
        - name: Pair
          cards: [K♥, K♠, 9♦, 6♣, 2♥]
        - name: High card
          cards: [A♠, J♦, 8♣, 6♥, 3♠]
        rules_version: 2
        rules:
          small_blind: 25
          big_blind: 50
          buy_in: 5000
          min_seats: 2
          max_seats: 9
          hands: 5
          quick_match_seats: 6
          dead_blinds: true
          turn_seconds: 45.0
          quick_match_seconds: 20.0
          reactions: [hello, good_luck, nice_hand, well_played, wow, oops, thanks, good_game]
        dealing_order: []
        has_review: true
        buy_in: 5000
        seats:
          least: 2
          most: 9
        usual_terms:
        - format: match
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          buy_in: 5000
          turn_seconds: 45
          time_bank_seconds: 0
          computers: true
          watchers: false
          hands: 5
        - format: cash
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          buy_in: 5000
          turn_seconds: 45
          time_bank_seconds: 0
          computers: true
          watchers: false
          min_buy_in: 1000
        - format: tournament
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          buy_in: 5000
          turn_seconds: 45
          time_bank_seconds: 0
          computers: true
          watchers: false
          chips: 5000
          levels:
          - small_blind: 25
            big_blind: 50
            ante: 0
          - small_blind: 50
            big_blind: 100
            ante: 0
          - small_blind: 75
            big_blind: 150
            ante: 0
          - small_blind: 100
            big_blind: 200
            ante: 0
          - small_blind: 150
            big_blind: 300
            ante: 0
          - small_blind: 200
            big_blind: 400
            ante: 0
          - small_blind: 300
            big_blind: 600
            ante: 0
          - small_blind: 400
            big_blind: 800
            ante: 0
          - small_blind: 600
            big_blind: 1200
            ante: 0
          - small_blind: 800
            big_blind: 1600
            ante: 0
          - small_blind: 1200
            big_blind: 2400
            ante: 0
          - small_blind: 2000
            big_blind: 4000
            ante: 0
          - small_blind: 3000
            big_blind: 6000
            ante: 0
          - small_blind: 5000
            big_blind: 10000
            ante: 0
          payouts: [65, 35]
          hands_per_level: 8
        enabled: true
        reason: null
        action_schemas:
          fold:
            title: Fold
            type: object
            properties: {}
            additionalProperties: false
          check:
            title: Check
            type: object
            properties: {}
            additionalProperties: false
          call:
            title: Call
            type: object
            properties:
              amount:
                type: integer
                minimum: 0
                maximum: 9007199254740991
                description: If given, it must be the amount offered.
                title: Amount
            additionalProperties: false
          raise:
            title: Raise
            type: object
            properties:
              to:
                type: integer
                minimum: 0
                maximum: 9007199254740991
                description: Your total for this betting round, from `min_to` to `max_to`.
                title: To
                default: 0
            required: [to]
            additionalProperties: false
          all_in:
            title: All in
            type: object
            properties:
              amount:
                type: integer
                minimum: 0
                maximum: 9007199254740991
                description: If given, it must be the amount offered.
                title: Amount
            additionalProperties: false
        links:
          self: /v1/games/holdem
          rooms: /v1/games/holdem/rooms
          invite: /v1/games/holdem/invites/{code}
          watch: /v1/games/holdem/invites/{code}/watch
          join: /v1/games/holdem/rooms/{id}/join
          watch_room: /v1/games/holdem/rooms/{id}/watch
          room: /v1/games/holdem/rooms/{id}
          ready: /v1/games/holdem/rooms/{id}/ready
          start: /v1/games/holdem/rooms/{id}/start
          actions: /v1/games/holdem/rooms/{id}/actions
          next_hand: /v1/games/holdem/rooms/{id}/next-hand
          away: /v1/games/holdem/rooms/{id}/away
          reclaim: /v1/games/holdem/rooms/{id}/reclaim
          reactions: /v1/games/holdem/rooms/{id}/reactions
          leave: /v1/games/holdem/rooms/{id}/leave
          member: /v1/games/holdem/rooms/{id}/members/{player_id}
          close: /v1/games/holdem/rooms/{id}/close
          seat: /v1/games/holdem/house-tables/{id}/seat
          buy_in: /v1/games/holdem/rooms/{id}/buy-in
          end: /v1/games/holdem/rooms/{id}/end
          pause: /v1/games/holdem/rooms/{id}/pause
          resume: /v1/games/holdem/rooms/{id}/resume
          quick_match: /v1/games/holdem/quick-match
          tournaments: /v1/games/holdem/tournaments
          tournament: /v1/games/holdem/tournaments/{id}
          tournament_invite: /v1/games/holdem/tournament-invites/{code}
          tournament_entries: /v1/games/holdem/tournaments/{id}/entries
          tournament_entry: /v1/games/holdem/tournaments/{id}/entries/mine
          tournament_start: /v1/games/holdem/tournaments/{id}/start
          tournament_pause: /v1/games/holdem/tournaments/{id}/pause
          tournament_resume: /v1/games/holdem/tournaments/{id}/resume
          tournament_cancel: /v1/games/holdem/tournaments/{id}/cancel
          tournament_draws: /v1/games/holdem/tournaments/{id}/draws
          tournament_calendar: /v1/games/holdem/tournaments/{id}/calendar
          tournament_presets: /v1/games/holdem/tournament-presets
          tournament_plans: /v1/games/holdem/tournament-plans
          table: /static/games/holdem/table.js
        terms_schema:
          title: Terms
          type: object
          properties:
            format:
              type: string
              enum: [match, cash, tournament]
              default: match
              title: Format
            stakes:
              description: A tournament's first.
              type: object
              properties:
                small_blind:
                  type: integer
                  minimum: 1
                  maximum: 100000000
                  description: At most the big blind.
                  default: 25
                  title: Small blind
                big_blind:
                  type: integer
                  minimum: 1
                  maximum: 100000000
                  default: 50
                  title: Big blind
                ante:
                  type: integer
                  minimum: 0
                  maximum: 100000000
                  description: From everyone dealt in. At most the big blind.
                  default: 0
                  title: Ante
              required: [big_blind, small_blind]
              additionalProperties: false
              title: Stakes
            buy_in:
              type: integer
              minimum: 1
              maximum: 1000000
              description: What a seat costs. At a cash table, the most.
              title: Buy-in
              default: 5000
            hands:
              type: integer
              minimum: 1
              maximum: 200
              description: In a match, at most.
              title: Hands
              default: 5
            min_buy_in:
              type: integer
              minimum: 1
              maximum: 1000000
              description: At a cash table. A fifth of the buy-in unless given, and two big blinds at
                least, or twenty with computers.
              title: Least buy-in
            chips:
              type: integer
              minimum: 1
              maximum: 10000000
              description: 'Each seat''s in a tournament: two big blinds at least. 5,000 unless given.'
              title: Chips
            levels:
              type: array
              minItems: 1
              maxItems: 50
              description: A tournament's, never falling. Then they double.
              items:
                type: object
                properties:
                  small_blind:
                    type: integer
                    minimum: 1
                    maximum: 100000000
                    description: At most the big blind.
                    default: 25
                    title: Small blind
                  big_blind:
                    type: integer
                    minimum: 1
                    maximum: 100000000
                    default: 50
                    title: Big blind
                  ante:
                    type: integer
                    minimum: 0
                    maximum: 100000000
                    description: From everyone dealt in. At most the big blind.
                    default: 0
                    title: Ante
                required: [big_blind, small_blind]
                additionalProperties: false
              title: Levels
            hands_per_level:
              type: integer
              minimum: 1
              maximum: 100
              description: In a tournament. 8 unless given.
              title: Hands a level
            payouts:
              type: [array, 'null']
              minItems: 1
              maxItems: 10
              description: A tournament's prizes, in percentages that add up to 100 and never rise. Null
                goes by how many enter. The winner of up to 3 takes all, up to 6 share 65 and 35, and
                more 50, 30, 20.
              title: Prizes
              items:
                type: integer
                minimum: 1
                maximum: 100
            turn_seconds:
              type: integer
              minimum: 10
              maximum: 300
              description: The server's unless given.
              title: Seconds a turn
            time_bank_seconds:
              type: integer
              minimum: 0
              maximum: 300
              description: For turns that run over.
              title: Time bank
              default: 0
            computers:
              type: boolean
              description: They fill the empty seats, on the terms that the house pays for.
              default: true
              title: Computers
            watchers:
              type: boolean
              description: Anyone with the invite may watch.
              default: false
              title: Watchers
          additionalProperties: false
        tournament_terms_schema:
          title: Terms
          type: object
          properties:
            format:
              type: string
              enum: [tournament]
              title: Format
            stakes:
              description: The first level's.
              type: object
              properties:
                small_blind:
                  type: integer
                  minimum: 1
                  maximum: 100000000
                  description: At most the big blind.
                  default: 25
                  title: Small blind
                big_blind:
                  type: integer
                  minimum: 1
                  maximum: 100000000
                  default: 50
                  title: Big blind
                ante:
                  type: integer
                  minimum: 0
                  maximum: 100000000
                  description: From everyone dealt in. At most the big blind.
                  default: 0
                  title: Ante
              required: [big_blind, small_blind]
              additionalProperties: false
              title: Stakes
            buy_in:
              type: integer
              minimum: 0
              maximum: 1000000
              description: For each entry. It may be 0.
              title: Buy-in
              default: 5000
            chips:
              type: integer
              minimum: 1
              maximum: 10000000
              description: 'Each seat''s in a tournament: two big blinds at least. 5,000 unless given.'
              title: Chips
            levels:
              type: array
              minItems: 1
              maxItems: 50
              description: A tournament's, never falling. Then they double.
              items:
                type: object
                properties:
                  small_blind:
                    type: integer
                    minimum: 1
                    maximum: 100000000
                    description: At most the big blind.
                    default: 25
                    title: Small blind
                  big_blind:
                    type: integer
                    minimum: 1
                    maximum: 100000000
                    default: 50
                    title: Big blind
                  ante:
                    type: integer
                    minimum: 0
                    maximum: 100000000
                    description: From everyone dealt in. At most the big blind.
                    default: 0
                    title: Ante
                required: [big_blind, small_blind]
                additionalProperties: false
              title: Levels
            payouts:
              type: [array, 'null']
              minItems: 1
              maxItems: 100
              description: A tournament's prizes, in percentages that add up to 100 and never rise. Null
                goes by how many enter. Up to 20 entries play for a room's usual prizes. Of more, about
                one in six is paid.
              title: Prizes
              items:
                type: integer
                minimum: 1
                maximum: 100
            level_minutes:
              type: integer
              minimum: 1
              maximum: 120
              title: Minutes a level
              default: 10
            late_levels:
              type: integer
              minimum: 0
              maximum: 50
              description: Entry stays open until this level ends. Unless given it closes at the start,
                or with re-entries after level 3.
              title: Late entry
            re_entries:
              type: integer
              minimum: 0
              maximum: 10
              description: For each player, after busting.
              title: Re-entries
              default: 0
            break_every:
              type: integer
              minimum: 0
              maximum: 50
              description: So many levels. With 0, there are none.
              title: A break every
              default: 0
            break_minutes:
              type: integer
              minimum: 1
              maximum: 60
              title: Minutes a break
              default: 5
            turn_seconds:
              type: integer
              minimum: 10
              maximum: 300
              description: The server's unless given.
              title: Seconds a turn
            time_bank_seconds:
              type: integer
              minimum: 0
              maximum: 300
              description: For turns that run over.
              title: Time bank
              default: 0
            computers:
              type: boolean
              enum: [false]
              description: Only false.
              title: Computers
          additionalProperties: false
    takeBreak:
      value:
        id: 1a31ad407ba7aacd44693679dc7
        name: Player Three
        avatar: null
        adult: true
        guest: false
        has_recovery_code: true
        protected: true
        next_rename_at: '2027-01-16T19:33:45.750Z'
        break_until: '2027-01-22T19:30:00.000Z'
        suspended: false
        suspension_reason: null
        active: []
        now: '2027-01-15T19:33:46.000Z'
    takeHoldemTicket:
      value:
        id: 1a31ad5422e2ca87cf1f0fa97de
        status: searching
        reason: null
        deadline: '2027-01-15T19:31:40.750Z'
        players: 1
        room_id: null
        server_time: '2027-01-15T19:31:20.750Z'
    testShuffles:
      value:
        hands: 11
        tests:
        - name: favourite_place
          description: Does one card turn up too often in one position?
          statistic: 3
          degrees_of_freedom: null
          p_value: 1.0
        - name: repeated_decks
          description: Has a whole deck come up before?
          statistic: 0
          degrees_of_freedom: null
          p_value: 1.0
        untested:
        - name: card_by_position
          least_hands: 30
        - name: neighbours
          least_hands: 30
        - name: top_rank
          least_hands: 130
        - name: first_ten_cards
          least_hands: 30
        p_value: 1.0
        flagged: false
        top_ranks:
        - rank: '2'
          hands: 1
        - rank: '3'
          hands: 0
        - rank: '4'
          hands: 2
        - rank: '5'
          hands: 0
        - rank: '6'
          hands: 0
        - rank: '7'
          hands: 0
        - rank: '8'
          hands: 1
        - rank: '9'
          hands: 3
        - rank: T
          hands: 1
        - rank: J
          hands: 2
        - rank: Q
          hands: 0
        - rank: K
          hands: 0
        - rank: A
          hands: 1
        note: Under 5,000 hands these tests find only gross bias, so passing them says little. Only verifying
          the log shows that each deck came from its commitment.
        looked_for:
        - Does one card turn up too often in one position?
        - Has a whole deck come up before?
        would_miss:
        - Whatever the tests that need more decks would find.
        - An ace moved to the top of one deck in thirty, or any bias too slight to show in so many decks.
        - A few stacked deals, or somebody who knew the cards.
        warnings: []
    voidHand:
      value:
        id: 1a31ad4117e8664df1692d9cff1
        game: caribbean-stud
        status: voided
        room_id: null
        match_id: null
        players:
        - seat: 0
          kind: human
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          name: Player One
        opened_at: '2027-01-15T19:30:02.750Z'
        void_reason: 'An operator voided this hand: Dealt during maintenance.'
        for_chips: false
    watchHoldemRoom:
      value:
        id: 1a31ad44a2234b5920687acf50a
        game: holdem
        visibility: private
        status: playing
        terms:
          format: cash
          stakes:
            small_blind: 5
            big_blind: 10
            ante: 0
          buy_in: 1000
          turn_seconds: 45
          time_bank_seconds: 0
          computers: true
          watchers: true
          min_buy_in: 200
        listed: false
        club_id: null
        house_table: null
        tournament: null
        invite_code: null
        you: null
        you_are_watching: true
        you_are_host: false
        you_are_organiser: false
        you_may_start: false
        you_may_buy: null
        you_may_post: false
        paused: false
        resuming: false
        pause_seconds_left: 3600
        watchers: 1
        watching: []
        people_needed: 0
        creator: 0
        seats:
        - seat: 0
          kind: human
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          name: Player One
          avatar: owl
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 990
          sitting_out: false
          waits_for_blind: false
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 1
          kind: computer
          player: null
          name: Gizmo Bot
          avatar: null
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 1000
          sitting_out: false
          waits_for_blind: false
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 2
          kind: computer
          player: null
          name: Metronome Bot
          avatar: null
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 995
          sitting_out: false
          waits_for_blind: false
          plays_next: true
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        start_blockers: []
        match:
          level: null
          prizes: null
          knocked_out: null
          id: 1a31ad44c16dd855be578d0e7f6
          hand_number: 1
          hands: 0
          buy_in: 1000
          standings: null
          voided_hands: 0
          ledger:
          - player:
              id: 1a31ad407ba7aacd44693679dc7
              name: Player One
            bought_in: 1000
            cashed_out: 0
            stack: 1000
            voids: 0
            owed: 0
            written_off: 0
            net: 0
          ending: false
          ended_early: false
          computers_cover: false
          seat_draw: null
        hand:
          id: 1a31ad44c16f8ae69f4ccb92249
          game: holdem
          status: open
          turn: 1a31ad44c16f8ae69f4ccb92249-0
          to_act: 1
          legal_actions: []
          table:
            button: 1
            small_blind_seat: 2
            big_blind_seat: 0
            small_blind: 5
            big_blind: 10
            ante: 0
            street: preflop
            board: []
            your_hand: null
            pot: 15
            pots: []
            seats:
            - seat: 0
              cards: null
              stack: 990
              bet: 10
              folded: false
              all_in: false
            - seat: 1
              cards: null
              stack: 1000
              bet: 0
              folded: false
              all_in: false
            - seat: 2
              cards: null
              stack: 995
              bet: 5
              folded: false
              all_in: false
            actions: []
          result: null
          explanation: null
          void_reason: null
          commitment: 7171ff2e77a06f2dc9865fee55fb0ab6d8c16d06b718dbca9599e7df552e6c23
          players:
          - seat: 0
            kind: human
            player:
              id: 1a31ad407ba7aacd44693679dc7
              name: Player One
            name: Player One
          - seat: 1
            kind: computer
            player: null
            name: Gizmo Bot
          - seat: 2
            kind: computer
            player: null
            name: Metronome Bot
          moves: []
          opened_at: '2027-01-15T19:30:17.750Z'
          finished_at: null
        next_commitment: c069afa5f14ae395973f98cc108fa8921e7e5f33c4305426b885ba986a446882
        seat_commitment: null
        server_time: '2027-01-15T19:30:18.000Z'
        deadline: '2027-01-15T19:30:18.750Z'
        cursor: 10
        events: []
        resync: false
    watchHoldemTable:
      value:
        id: 1a31ad54616474eb371cf34c04a
        game: holdem
        visibility: public
        status: lobby
        terms:
          format: match
          stakes:
            small_blind: 25
            big_blind: 50
            ante: 0
          buy_in: 5000
          turn_seconds: 45
          time_bank_seconds: 0
          computers: true
          watchers: true
          hands: 5
        listed: true
        club_id: null
        house_table: null
        tournament: null
        invite_code: null
        you: null
        you_are_watching: true
        you_are_host: false
        you_are_organiser: false
        you_may_start: false
        you_may_buy: null
        you_may_post: false
        paused: false
        resuming: false
        pause_seconds_left: 0
        watchers: 1
        watching: []
        people_needed: 0
        creator: 0
        seats:
        - seat: 0
          kind: human
          player:
            id: 1a31ad407ba7aacd44693679dc7
            name: Player One
          name: Player One
          avatar: owl
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 0
          sitting_out: false
          waits_for_blind: false
          plays_next: false
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 1
          kind: empty
          player: null
          name: null
          avatar: null
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 0
          sitting_out: false
          waits_for_blind: false
          plays_next: false
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 2
          kind: empty
          player: null
          name: null
          avatar: null
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 0
          sitting_out: false
          waits_for_blind: false
          plays_next: false
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 3
          kind: empty
          player: null
          name: null
          avatar: null
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 0
          sitting_out: false
          waits_for_blind: false
          plays_next: false
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 4
          kind: empty
          player: null
          name: null
          avatar: null
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 0
          sitting_out: false
          waits_for_blind: false
          plays_next: false
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        - seat: 5
          kind: empty
          player: null
          name: null
          avatar: null
          ready: false
          silent: false
          covered: false
          cover_reason: null
          stack: 0
          sitting_out: false
          waits_for_blind: false
          plays_next: false
          posts_blind: false
          sits_out_next: false
          removed: false
          leaving: false
          kept_until: null
          chips_to_come: 0
          time_bank_seconds: 0
        start_blockers:
        - code: not_ready
          seats: [0]
        match: null
        hand: null
        next_commitment: e84ed1e6da20d1975979800efd57a2d587f35ce879bd2a0a3f4bd1f3e6d87825
        seat_commitment: null
        server_time: '2027-01-15T19:31:22.500Z'
        deadline: null
        cursor: 2
        events: []
        resync: false
  parameters:
    After:
      in: query
      name: after
      description: Also give the events after this cursor; 0 for all of yours.
      schema:
        type: integer
        minimum: 0
        maximum: 9007199254740991
      required: false
    ClubId:
      name: id
      in: path
      description: Paste a club's `id`, from founding or joining it, or from a list of clubs.
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
      required: true
    Cursor:
      in: query
      name: cursor
      description: A page's `next`.
      schema:
        type: string
        pattern: ^[0-9]{1,18}$
      required: false
    Day:
      in: query
      name: day
      description: Only hands that finished on this day.
      schema:
        type: string
        format: date
      required: false
    DisputeId:
      name: id
      in: path
      description: Paste a dispute's `id`, from the auditors' list of disputes.
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
      required: true
    Excel:
      in: query
      name: excel
      description: Start a CSV with a byte-order mark, which Excel needs to read it as UTF-8.
      schema:
        type: boolean
      required: false
    From:
      in: query
      name: from
      description: Only hands that finished at or after this time. Without an offset, it is in `tz`.
      schema:
        type: string
        format: date-time
      required: false
    Game:
      in: query
      name: game
      description: Only this game's hands. Any `id` in this server's lobby.
      schema:
        type: string
        anyOf:
        - type: string
          enum: [holdem, caribbean-stud]
        - type: string
      required: false
    HandId:
      name: id
      in: path
      description: Paste a hand's `id`, from the answer to your deal or from a list of hands.
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
      required: true
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: Makes a retry safe. Use a new one, such as a UUID, for each new request.
      schema:
        type: string
        pattern: ^[ -~]{1,255}$
    InviteCode:
      name: code
      in: path
      description: Paste a room's `invite_code`, which its members can see.
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
      required: true
    Limit:
      in: query
      name: limit
      description: The most items to give.
      schema:
        type: integer
        default: 50
        minimum: 1
        maximum: 200
      required: false
    Match:
      in: query
      name: match
      description: Only hands of the match, or the scheduled tournament, with this id.
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
      required: false
    Player:
      in: query
      name: player
      description: Only hands that the player with this id or name was in.
      schema:
        type: string
        minLength: 1
        maxLength: 200
      required: false
    PlayerId:
      name: id
      in: path
      description: Paste a player's `id`, from the auditors' list of players.
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
      required: true
    Players:
      in: query
      name: players
      description: 'Only hands that all of these were dealt into: up to 10 ids or names, with commas between
        them. If a name has a comma in it, give its id.'
      schema:
        type: string
      required: false
    RoomId:
      name: id
      in: path
      description: Paste your room's `id`, from creating or joining it, or your profile's `active`.
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
      required: true
    SeasonId:
      name: season_id
      in: path
      description: Paste a season's `id`, from starting it or from the club's list of seasons.
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
      required: true
    Status:
      in: query
      name: status
      description: A hand that was voided later is `voided`.
      schema:
        type: string
        enum: [settled, voided]
      required: false
    To:
      in: query
      name: to
      description: Only hands that finished before this time. Without an offset, it is in `tz`.
      schema:
        type: string
        format: date-time
      required: false
    TournamentId:
      name: id
      in: path
      description: Paste a tournament's `id`, from scheduling it or from the lobby.
      schema:
        type: string
        pattern: ^[A-Za-z0-9_-]{1,64}$
      required: true
    Tz:
      in: query
      name: tz
      description: The IANA time zone of `day`, `from` and `to`. UTC unless given.
      schema:
        type: string
      required: false
