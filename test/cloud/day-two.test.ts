// These tests mostly wait for the provider's polling, and Jest runs tests side by side only within one file.
import './day-two/repin';
import './day-two/roll';
import './day-two/adopt';
