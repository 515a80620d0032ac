import { RpsGesture, RpsOutcome } from '../../core/rps/round';
import { registerEnum } from '../common/register-enum';

export { RpsGesture, RpsOutcome };

registerEnum(RpsGesture, 'RpsGesture', 'What a player shows in a round.', {
  ROCK: 'Beats scissors. Code 1 in text.',
  SCISSORS: 'Beats paper. Code 2 in text.',
  PAPER: 'Beats rock. Code 4 in text.',
});

registerEnum(RpsOutcome, 'RpsOutcome', 'How a round ends.', {
  ONE_WINNER: 'One gesture beats both others, and wins 2 candies.',
  ONE_LOSER: 'Two equal gestures beat the third, and win 1 candy each.',
  DRAW: 'The gestures are all equal or all different, and nobody wins anything.',
});
