"""This package plays one table on several phones, by invitations and by merging messages. It knows no network."""
