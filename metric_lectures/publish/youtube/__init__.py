"""What an upload to YouTube needs: its texts and its thumbnail."""
