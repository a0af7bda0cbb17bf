import tickstart from 'tickstart/eslint';

export default [...tickstart];
